import { randomUUID } from 'node:crypto';
import { beforeAll, expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { importTestCourse } from '#test/attempts';
import { classFields, newBatch } from '#test/batches';
import { freshEmail, sharedCloud } from '#test/cloud';
import { buy, newBuyer } from '#test/payments';
import { openPaid, sellCourse } from '#test/products';
import { changeOf, importRows } from '#test/students';
import { messageOf, newAuthor, succeeded } from '#test/studio';
import { importTest } from '#test/tests';

let cloud;
beforeAll(async () => {
  cloud = await sharedCloud();
});

const codeOf = async (reply) => (await reply).body.error?.code;

async function rosterOf(staff, groupId, query = '') {
  await cloud.functions.idle();
  return succeeded(await staff.get(`/api/staff/rosters/${groupId}${query}`));
}

const namesOn = async (...roster) => (await rosterOf(...roster)).items.map(({ name }) => name);

it('takes in buyers, imported students and those added by hand, whether they came before or after it', async () => {
  const courseId = await sellCourse(cloud);
  const name = `Morning ${randomUUID()}`;
  const [early, late] = [
    await newBuyer(cloud, {}, { name: 'Asha' }),
    await newBuyer(cloud, {}, { name: 'Bala' }),
  ];
  const [imported, added] = [await cloud.newUser({ name: 'Charu' }), await cloud.newUser({ name: 'Dev' })];
  await buy(cloud, early, courseId);
  await importRows(cloud, [`,${imported.email},,radium,2090-01-01,${name.toUpperCase()}`]);
  const { id, path, saved, admin, teacher } = await newBatch(cloud, courseId, {
    name,
    productIds: [courseId],
  });
  await buy(cloud, late, courseId);
  const newcomer = freshEmail();
  const add = (contacts) => admin.post(`${path}/members`, { contacts, productId: courseId });
  expect(await messageOf(add([added.email, 'Dev']))).toBe(
    '"Dev" is neither an e-mail address nor a mobile number.',
  );
  expect(succeeded(await add([added.email, newcomer]))).toEqual({ joined: 1, waiting: 1 });
  await cloud.newUser({ email: newcomer, name: 'Esha' });
  expect(await namesOn(teacher, id)).toEqual(['Asha', 'Bala', 'Charu', 'Dev', 'Esha']);
  expect((await openPaid(added, courseId)).status).toBe(200);
  expect(await namesOn(admin, courseId)).toEqual(['Asha', 'Bala', 'Dev', 'Esha']);

  succeeded(await admin.put(path, { ...saved, name: `Noon ${id}`, revision: 1 }));
  expect(await codeOf(admin.put(path, { ...saved, revision: 1 }))).toBe('edited_meanwhile');
  expect(await messageOf(admin.put(`/api/staff/batches/${randomUUID()}`, saved))).toMatch(
    /^name: Sheets use this name/,
  );
  succeeded(await early.put('/api/me/name', { name: 'Zara' }));
  for (const { id: userId } of [late, added]) succeeded(await admin.delete(`${path}/members/${userId}`));
  expect(await rosterOf(teacher, id)).toMatchObject({
    total: 3,
    items: [{ name: 'Charu' }, { name: 'Esha' }, { name: 'Zara' }],
  });
  expect((await openPaid(late, courseId)).status).toBe(200);

  succeeded(await add([late.email, added.email]));
  const [row] = (await admin.get(`/api/staff/access/by-contact?q=${early.email}`)).body.items;
  succeeded(await admin.post('/api/staff/access/changes', { ...changeOf('withdraw'), rows: [row] }));
  expect(await namesOn(teacher, id)).toEqual(['Bala', 'Charu', 'Dev', 'Esha']);
  expect(await namesOn(teacher, id, '?q=ch')).toEqual(['Charu']);

  succeeded(await admin.delete(path));
  await cloud.functions.idle();
  expect((await late.get('/api/me')).body.batchIds).toBeUndefined();
});

it("shows a teacher nothing of another's batch, or of a whole course", async () => {
  const [courseId, member] = [await sellCourse(cloud), await cloud.newUser()];
  const [own, other] = [
    await newBatch(cloud, courseId),
    await newBatch(cloud, courseId, { members: [member] }),
  ];
  const { teacher } = own;
  expect((await teacher.get('/api/staff/batches')).body.batches.map(({ id }) => id)).toEqual([own.id]);
  const replies = await Promise.all([
    ...[other.id, courseId, `${other.id}/students/${member.id}`, `${own.id}/students/${member.id}`].map(
      (end) => teacher.get(`/api/staff/rosters/${end}`),
    ),
    teacher.post(`/api/staff/rosters/${other.id}/csv`),
    teacher.get(`${other.path}/classes`),
    teacher.post(`${other.path}/classes`, classFields(cloud)),
    teacher.put(`${other.path}/dates`, { dates: [{ id: `${courseId}_1` }] }),
  ]);
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([404]));
  const { csv } = succeeded(await teacher.post(`/api/staff/rosters/${own.id}/csv`, { userIds: [member.id] }));
  expect(csv).not.toContain(member.email);
});

it('keeps a chapter and a test closed to members until their dates', async () => {
  const [course, test] = [await importTestCourse(cloud), await importTest(cloud)];
  const [member, outsider] = [await cloud.newUser(), await cloud.newUser()];
  const { path, teacher } = await newBatch(cloud, course.id, {
    courseIds: [course.id, test.courseId],
    members: [member],
  });
  const opensAt = cloud.clock.now() + DAY;
  const dates = [`${course.id}_1`, test.testId].map((id) => ({ id, opensAt }));
  expect(await messageOf(teacher.put(`${path}/dates`, { dates: [{ ...dates[1], dueAt: opensAt }] }))).toMatch(
    /due after it opens/,
  );
  const refusalOf = (...changes) => messageOf(teacher.put(`${path}/dates`, { dates: changes }));
  expect(await refusalOf({ ...dates[0], opensAt: opensAt + 200 * DAY })).toMatch(/after the batch ends/);
  succeeded(await teacher.put(`${path}/dates`, { dates: [{ id: test.testId, dueAt: opensAt }] }));
  expect(await refusalOf({ id: `${test.courseId}_1`, opensAt })).toMatch(/"Mock 1"|“Mock 1”/);
  succeeded(await teacher.put(`${path}/dates`, { dates }));

  const lecture = `/api/learning/items/${course.id}_1_1`;
  const tryAll = (student) =>
    Promise.all(
      [
        student.post(`${lecture}/open`),
        student.post('/api/attempts', { quizId: course.quizId }),
        student.post('/api/attempts', { testId: test.testId }),
      ].map(codeOf),
    );
  expect(await tryAll(member)).toEqual(['not_open_yet', 'not_open_yet', 'not_open_yet']);
  expect(await tryAll(outsider)).toEqual([undefined, undefined, undefined]);
  expect((await member.get('/api/batches/openings')).body.openings).toMatchObject({
    [course.quizId]: opensAt,
    [test.testId]: opensAt,
  });

  await newBatch(cloud, course.id, { members: [member] });
  expect(await tryAll(member)).toEqual([undefined, undefined, 'not_open_yet']);
});

it("publishes a class's recording, and nothing else of the draft", async () => {
  const [author, member] = [await newAuthor(cloud), await cloud.newUser({ fuelDays: 1 })];
  const { id: courseId } = await author.newCourse();
  await author.publish(courseId);
  await author.add(courseId, { type: 'addChapter', name: 'Unfinished' });
  const { id, path, teacher } = await newBatch(cloud, courseId, { members: [member] });
  succeeded(await teacher.post(`${path}/classes`, classFields(cloud, { startsAt: cloud.clock.now() - 1 })));
  const add = (youtube) =>
    teacher.post(`/api/staff/recordings/${id}/1`, { name: 'Optics, live', placeId: courseId, youtube });
  expect(await messageOf(add('https://zoom.us/rec/share/abc'))).toMatch(/YouTube/);
  for (const _ of ['sent', 'sent again']) succeeded(await add('https://www.youtube.com/live/ccccccccccc'));
  expect(await codeOf(add('ddddddddddd'))).toBe('refused');
  await cloud.functions.idle();

  const { chapters } = (await member.get(`/api/public/courses/${courseId}`)).body;
  expect(chapters).toMatchObject([
    { name: 'Basics' },
    { name: 'Class recordings', items: [{ kind: 'lecture', paid: true }] },
  ]);
  const [lecture] = chapters[1].items;
  expect((await member.post(`/api/learning/items/${lecture.id}/open`)).body.youtubeId).toBe('ccccccccccc');
  expect((await member.get('/api/batches/timetable')).body.events).toMatchObject([
    { recordingPath: lecture.path },
  ]);
  expect((await teacher.get(`${path}/classes`)).body.classes[0].recording).toEqual({ state: 'published' });
  expect((await author.course(courseId)).changes).toEqual([expect.stringContaining('Unfinished')]);
});
