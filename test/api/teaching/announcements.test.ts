import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { notifyOnChannels } from '#functions/community/notifications/index';
import { transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { announcementTo, batchOf, subscribeToPush } from '#test/announcements';
import { newCloud } from '#test/cloud';
import { sentTo } from '#test/inbox';
import { sellCourse } from '#test/products';
import { importRows } from '#test/students';

const [STAFF, CHANNELS] = ['/api/staff/announcements', '/api/notifications/channels'];

let cloud, courseId, admin, teacher, unused;
beforeAll(async () => {
  cloud = await newCloud();
  courseId = await sellCourse(cloud);
  unused = (await (await cloud.newUser()).get(CHANNELS)).body;
});
beforeEach(async () => {
  Object.assign(cloud.account, { mailsPerDay: 50_000, mailsPerSecond: 1000 });
  [admin, teacher] = await Promise.all(['admin', 'teacher'].map((role) => cloud.newUser({ roles: [role] })));
});
afterAll(() => cloud.stop());

const newStudents = (count) => Promise.all(Array.from({ length: count }, () => cloud.newUser()));

async function rosterOf(students) {
  const groupId = await batchOf(cloud, admin, { courseId, students, teacherIds: [teacher.id] });
  return { kind: 'roster', groupId };
}

async function advance(time) {
  await cloud.functions.idle();
  cloud.clock.advance(time);
  await cloud.settle();
}

/** After the clock has moved past a token's hour. */
const again = ({ email }) => cloud.newUser({ email });

const put = (sender, announcement) => sender.put(`${STAFF}/${announcement.id}`, announcement);

async function send(sender, audience, fields = {}) {
  const announcement = announcementTo(audience, fields);
  expect((await put(sender, announcement)).body).toEqual({});
  await cloud.functions.idle();
  return announcement;
}

async function commit(writes) {
  await cloud.run(() => transact(writes()));
  await cloud.functions.idle();
}

const sentAs = async ({ email }, { title }, channel) =>
  (await sentTo(cloud, email)).filter((each) => each.subject === title && each.channel === channel);

/** For each student, the channel of every copy that reached them. */
const copiesOf = (notice, students) =>
  Promise.all(
    students.map(async (student) => {
      const { notifications } = (await student.get('/api/notifications')).body;
      const outside = [
        ...(await sentAs(student, notice, 'push')),
        ...(await sentAs(student, notice, 'email')),
      ];
      const inApp = notifications.filter(({ title }) => title === notice.title).map(() => 'app');
      return [...inApp, ...outside.map(({ channel }) => channel)].join(' ');
    }),
  );

const progressOf = async ({ id }) =>
  (await admin.get(`${STAFF}/history`)).body.items.find((each) => each.id === id);

const oneClickUrl = async (student, announcement) =>
  (await sentAs(student, announcement, 'email'))[0].headers['List-Unsubscribe'].slice(1, -1);

const clickOnce = (url) =>
  fetch(url, { method: 'POST', body: new URLSearchParams('List-Unsubscribe=One-Click') });

it("reaches a batch once on each student's channels, and is kept whole for them alone", async () => {
  const [asha, bala, chitra, outsider] = await newStudents(4);
  const audience = await rosterOf([asha, bala, chitra]);
  expect([unused.isInUse, (await outsider.get(CHANNELS)).body.isInUse]).toEqual([false, true]);
  await subscribeToPush(cloud, asha);
  await chitra.put(`${CHANNELS}/mail`, { isOn: false });
  expect((await teacher.post(`${STAFF}/size`, { audience })).body).toMatchObject({
    students: 3,
    reach: { app: 3, push: 1, mail: 2 },
    marketingReach: { app: 0 },
  });

  const text = `<b>Bring</b>\na pen.\n\n${'अभ्यास '.repeat(700)}Done.`;
  const sent = announcementTo(audience, { text });
  const replies = await Promise.all([put(teacher, sent), put(teacher, sent)]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect((await put(teacher, { ...sent, text: 'Changed' })).body.error.code).toBe('already_sent');
  await cloud.functions.idle();
  await commit(() => [enqueue('sendAnnouncement', { id: sent.id })]);

  expect(await copiesOf(sent, [asha, bala, chitra, outsider])).toEqual([
    'app push email',
    'app email',
    'app',
    '',
  ]);
  expect(await progressOf(sent)).toMatchObject({
    status: 'sent',
    students: 3,
    told: 3,
    pushed: 1,
    mailed: 2,
  });
  expect((await sentAs(bala, sent, 'email'))[0].body).toMatch(
    /&lt;b&gt;Bring&lt;\/b&gt;<br>a pen\.<\/p>[^]*Done\./,
  );
  const [{ path, body }] = await sentAs(asha, sent, 'push');
  expect(body).toMatch(/^<b>Bring<\/b> a pen\. अभ्यास.{100,200}…$/);
  expect((await chitra.get(`/api/notifications${path}`)).body.text).toBe(text);
  expect((await outsider.get(`/api/notifications${path}`)).status).toBe(404);
  await chitra.delete('/api/notifications');
  expect((await chitra.get('/api/notifications/announcements')).body.items).toMatchObject([{ text }]);
});

it("keeps a teacher to their own batches' students, and from marketing", async () => {
  const [member, outsider] = await newStudents(2);
  const own = await rosterOf([member]);
  const other = { kind: 'roster', groupId: await batchOf(cloud, admin, { courseId, students: [outsider] }) };
  const refused = [
    [other, {}, 404],
    [{ kind: 'roster', groupId: courseId }, {}, 404],
    [{ kind: 'product', productId: courseId }, {}, 403],
    [{ ...own, kind: 'selection', userIds: [member.id, outsider.id] }, {}, 400],
    [{ ...own, q: 'nobody' }, {}, 400],
    [own, { isMarketing: true }, 403],
    [own, { sendAt: cloud.clock.now() - HOUR }, 400],
  ];
  for (const [audience, fields, status] of refused)
    expect((await put(teacher, announcementTo(audience, fields))).status).toBe(status);
  const { id } = await send(admin, other, { sendAt: cloud.clock.now() + 300 * DAY });
  expect((await teacher.post(`${STAFF}/${id}/cancel`)).status).toBe(404);
  expect((await teacher.post(`${STAFF}/size`, { audience: other })).status).toBe(404);
  expect((await teacher.get(`${STAFF}/history?groupId=${other.groupId}`)).status).toBe(404);
  expect((await teacher.get(`${STAFF}/history`)).status).toBe(400);

  const sent = await send(
    teacher,
    { ...own, kind: 'selection', userIds: [member.id, member.id] },
    { mail: false },
  );
  expect(await copiesOf(sent, [member])).toEqual(['app']);
  expect((await teacher.get(`${STAFF}/history?groupId=${own.groupId}`)).body.items).toMatchObject([
    { id: sent.id },
  ]);
});

it('sends marketing to current holders who agreed, and unsubscribes in one click but never by GET', async () => {
  const students = await newStudents(3);
  const [agreed, silent, lapsed] = students;
  const productId = await sellCourse(cloud);
  await importRows(
    cloud,
    students.map((each) => `,${each.email},,${productId},${each === lapsed ? '2020-01-01' : ''},`),
  );
  for (const each of [agreed, lapsed]) await each.put(`${CHANNELS}/marketing`, { isOn: true });
  expect((await agreed.get(CHANNELS)).body.marketingAgreedAt).toBeGreaterThan(cloud.clock.now() - MINUTE);
  const audience = { kind: 'product', productId };

  const offer = await send(admin, audience, { isMarketing: true });
  expect(await copiesOf(offer, students)).toEqual(['app email', '', '']);
  const url = await oneClickUrl(agreed, offer);
  expect((await fetch(url, { redirect: 'manual' })).headers.get('location')).toMatch(
    /^\/unsubscribe\?token=/,
  );
  expect((await clickOnce(url.replace(agreed.id, lapsed.id))).status).toBe(400);
  expect((await agreed.get(CHANNELS)).body).toHaveProperty('marketingAgreedAt');
  expect((await clickOnce(url)).status).toBe(200);
  expect(await copiesOf(await send(admin, audience, { isMarketing: true }), students)).toEqual(['', '', '']);

  const news = await send(admin, audience);
  expect(await copiesOf(news, students)).toEqual(['app email', 'app email', '']);
  await clickOnce(await oneClickUrl(silent, news));
  expect(await copiesOf(await send(admin, audience), students)).toEqual(['app email', 'app', '']);
  expect((await agreed.get('/api/privacy/export')).body.records.channelChoices).toEqual([
    { marketingWithdrawnAt: expect.any(Number) },
  ]);
});

it('stops all mail to an address that bounced or complained, until its owner asks again', async () => {
  const students = await Promise.all(
    ['bounce', 'complaint'].map((kind) => cloud.newUser({ email: `${kind}+asha@simulator.amazonses.com` })),
  );
  const audience = await rosterOf(students);
  expect(await copiesOf(await send(teacher, audience), students)).toEqual(['app email', 'app email']);
  const letter = { subject: 'A reminder', paragraphs: [], link: { label: 'Open', path: '/' } };
  await commit(() => [enqueue('mailStudent', { userId: students[0].id, letter })]);
  expect(await sentAs(students[0], { title: letter.subject }, 'email')).toEqual([]);
  expect((await students[1].get(CHANNELS)).body.mail).toMatchObject({ isOn: false, stoppedBy: 'complaint' });
  await students[1].put(`${CHANNELS}/mail`, { isOn: true });
  expect(await copiesOf(await send(teacher, audience), students)).toEqual(['app', 'app email']);
});

it("pushes only to a live subscription of the student's own session, at a real push service", async () => {
  const students = await newStudents(5);
  const [earlier, later, dead, displaced, loggedOut] = students;
  const audience = await rosterOf(students);
  const subscription = await subscribeToPush(cloud, earlier);
  const subscribe = async (changes) =>
    (await later.put(`${CHANNELS}/push`, { ...subscription, ...changes })).status;
  for (const host of ['example.com', 'fcm.googleapis.com.example.com', 'fcm.googleapis.com@example.com'])
    expect(await subscribe({ endpoint: `https://${host}/fcm/send/1` })).toBe(400);
  expect(await subscribe({ keys: { ...subscription.keys, p256dh: 'B'.repeat(87) } })).toBe(400);
  expect(await subscribe({})).toBe(200);
  const { endpoint } = await subscribeToPush(cloud, dead);
  await cloud.visitor.delete(endpoint.replace('https://', '/local/push/'));
  for (const each of [displaced, loggedOut]) await subscribeToPush(cloud, each);
  await loggedOut.delete('/api/me/session');
  await again(displaced);

  cloud.account.isPushThrottled = true;
  const sent = await send(teacher, audience, { mail: false });
  expect(await progressOf(sent)).toMatchObject({ pushed: 0 });
  cloud.account.isPushThrottled = false;
  await advance(MINUTE);
  const pushes = await Promise.all(students.map((each) => sentAs(each, sent, 'push')));
  expect(pushes.map(({ length }) => length)).toEqual([0, 1, 0, 0, 0]);
  expect((await dead.get(CHANNELS)).body).not.toHaveProperty('pushEndpoint');
  expect(await progressOf(sent)).toMatchObject({ pushed: 1 });
});

it('sends later to whoever is there then, unless it was cancelled', async () => {
  const [student] = await newStudents(1);
  const audience = await rosterOf([]);
  const sendAt = cloud.clock.now() + 10 * MINUTE;
  const [kept, cancelled] = [
    await send(teacher, audience, { sendAt }),
    await send(teacher, audience, { sendAt }),
  ];
  await admin.post(`/api/staff/batches/${audience.groupId}/members`, { contacts: [student.email] });
  await teacher.post(`${STAFF}/${cancelled.id}/cancel`);
  expect(await progressOf(kept)).toMatchObject({ status: 'scheduled', told: 0 });
  await advance(10 * MINUTE);
  expect([await copiesOf(kept, [student]), await copiesOf(cancelled, [student])]).toEqual([
    ['app email'],
    [''],
  ]);
  expect(await progressOf(cancelled)).toMatchObject({ status: 'cancelled', told: 0 });
});

it("tells a batch's current members of a class once for each id, and lists nothing", async () => {
  const students = await newStudents(2);
  const [member, lapsed] = students;
  const batchId = await batchOf(cloud, admin, { courseId, students: [member], name: 'Evening' });
  await importRows(cloud, [`,${lapsed.email},,${courseId},2020-01-01,Evening`]);
  await subscribeToPush(cloud, member);
  await cloud.functions.idle();
  expect(
    (await admin.post(`${STAFF}/size`, { audience: { kind: 'roster', groupId: batchId } })).body.students,
  ).toBe(2);

  async function tell(id, fields = {}) {
    const notice = { title: `Class ${id}`, body: 'It starts soon.', path: '/' };
    const task = () => enqueue('tellBatch', { id, batchId, notice, linkLabel: 'Join', ...fields });
    await commit(() => [task(), task()]);
    return copiesOf(notice, students);
  }
  expect(await tell('one')).toEqual(['app push email', '']);
  expect(await tell('one')).toEqual(['app push email', '']);
  expect(await tell('two', { mail: false })).toEqual(['app push', '']);
  expect(await tell('late', { expiresAt: cloud.clock.now() })).toEqual(['app', '']);
  expect((await admin.get(`${STAFF}/history?groupId=${batchId}`)).body.items).toEqual([]);
  expect((await member.get('/api/notifications/announcements')).body.items).toEqual([]);
});

it('leaves half of the daily quota, lets urgent mail overtake, and mails the rest once when it can', async () => {
  const students = await newStudents(6);
  const audience = await rosterOf(students);
  await advance(DAY + MINUTE);
  [admin, teacher] = await Promise.all([admin, teacher].map(again));
  cloud.account.mailsPerDay = 8;
  const [sent, cancelled] = [await send(teacher, audience), await send(teacher, audience)];
  expect(await progressOf(sent)).toMatchObject({ status: 'sending', told: 6, mailed: 4, mailsWaiting: 2 });
  const answer = { kind: 'doubt', title: 'Answered', body: 'See it.', path: '/' };
  await commit(() => notifyOnChannels(students[0].id, answer, 'Open'));
  expect(await sentAs(students[0], answer, 'email')).toHaveLength(1);
  await teacher.post(`${STAFF}/${cancelled.id}/cancel`);

  Object.assign(cloud.account, { mailsPerDay: 1000, isMailThrottled: true });
  await advance(15 * MINUTE);
  expect(await progressOf(sent)).toMatchObject({ mailed: 4, mailsWaiting: 2 });
  cloud.account.isMailThrottled = false;
  await advance(MINUTE);
  const fresh = await Promise.all(students.map(again));
  expect(new Set(await copiesOf(sent, fresh))).toEqual(new Set(['app email']));
  expect(new Set(await copiesOf(cancelled, fresh))).toEqual(new Set(['app']));
  expect(await progressOf(sent)).toMatchObject({ status: 'sent', mailed: 6 });
  expect(await progressOf(cancelled)).toMatchObject({ mailsWaiting: 0, mailsDropped: 6 });
});
