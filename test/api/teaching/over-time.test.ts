import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROSTER_JOIN_DELAY } from '#shared/teaching/roster/rules';
import { DAY, HOUR, istDay, MINUTE } from '#shared/time';
import { importTestCourse } from '#test/attempts';
import { again, classFields, MEETING, newBatch } from '#test/batches';
import { newCloud } from '#test/cloud';
import { sellCourse } from '#test/products';
import { importRows } from '#test/students';
import { messageOf, succeeded } from '#test/studio';
import { advanceTo, importTest, newCandidate, windowFrom } from '#test/tests';

let cloud;
beforeAll(async () => {
  cloud = await newCloud();
});
afterAll(() => cloud.stop());

const call = async (person, method, path, body) => (await again(cloud, person)).send(method, path, body);

async function noticesOf(person) {
  await cloud.functions.idle();
  const { notifications } = succeeded(await call(person, 'GET', '/api/notifications'));
  return notifications.filter(({ kind }) => kind === 'class').map(({ title }) => title.replace(/ at .*/, ''));
}

it('runs a weekly series that is moved and cancelled, and gives its link only to members, in time', async () => {
  const [member, outsider] = [await cloud.newUser(), await cloud.newUser({ fuelDays: 90 })];
  const { id, path, teacher } = await newBatch(cloud, await sellCourse(cloud), { members: [member] });
  const startsAt = cloud.clock.now() + DAY;
  const series = classFields(cloud, { startsAt, weekdays: [0, 1, 2, 3, 4, 5, 6] });
  const schedule = (fields) => teacher.post(`${path}/classes`, { ...series, ...fields });
  expect(await messageOf(schedule())).toMatch(/^until: A series has 90 classes at most/);
  for (const _ of ['sent', 'sent again'])
    expect(succeeded(await schedule({ until: startsAt + 4 * DAY })).classIds).toEqual(['1', '2', '3', '4']);
  expect(await messageOf(teacher.post(`${path}/classes`, classFields(cloud, { startsAt })))).toMatch(
    /already starts/,
  );

  const { path: feed } = succeeded(await member.post('/api/batches/calendar'));
  const move = { ...series, startsAt: startsAt + HOUR, revision: 1, following: true };
  for (const _ of ['sent', 'sent again']) succeeded(await teacher.put(`${path}/classes/1`, move));
  expect((await teacher.post(`${path}/classes/3/cancel`, { revision: 1 })).body.error.code).toBe(
    'edited_meanwhile',
  );
  // One teacher cancels a class while another, who has not seen that, cancels the series from it.
  for (const following of [false, true, true])
    succeeded(await teacher.post(`${path}/classes/3/cancel`, { revision: 2, following }));

  const calendar = await fetch(cloud.url + feed);
  const shown = [await calendar.text(), JSON.stringify((await member.get('/api/batches/timetable')).body)];
  expect(calendar.headers.get('content-type')).toMatch(/^text\/calendar/);
  expect(shown[0].match(/^SUMMARY:.*(?=\r)/gm)).toEqual(
    ['Optics', 'Optics', 'Cancelled: Optics', 'Cancelled: Optics'].map((title) => `SUMMARY:${title}`),
  );
  expect(shown.join()).not.toContain('meet.example.com');
  succeeded(await member.post('/api/batches/calendar', { replaces: feed }));
  expect((await fetch(cloud.url + feed)).status).toBe(404);

  const join = async (person, classId = 1) => {
    const { body } = await call(person, 'POST', `/api/batches/${id}/classes/${classId}/join`, {});
    return body.link ?? body.error.code;
  };
  await advanceTo(cloud, startsAt);
  expect(await join(member)).toBe('class_not_open');
  expect((await noticesOf(member)).toSorted()).toEqual([
    '4 new classes: Optics',
    'Optics has been moved',
    'Optics is cancelled',
    'Optics is cancelled',
  ]);
  await advanceTo(cloud, startsAt + 46 * MINUTE);
  expect([await join(member), await join(member), await join(outsider)]).toEqual([
    MEETING,
    MEETING,
    'not_a_member',
  ]);
  await advanceTo(cloud, startsAt + 2 * DAY + HOUR);
  expect([await join(member), await join(member, 3)]).toEqual(['class_over', 'class_cancelled']);
  expect((await noticesOf(member)).filter((title) => title.includes('start'))).toEqual(['Optics starts']);
  const { classes } = succeeded(await call(teacher, 'GET', `${path}/classes`));
  expect(classes.map(({ presentCount }) => presentCount)).toEqual([1, 0, 0, 0]);
  expect(await noticesOf(outsider)).toEqual([]);
});

it('finds who is falling behind, as things happen', async () => {
  const courseId = await sellCourse(cloud);
  const test = await importTest(cloud, {
    ...windowFrom(cloud),
    results: new Date(cloud.clock.now() + DAY).toISOString(),
  });
  const [keen, quiet] = [await cloud.newUser({ name: 'Keen' }), await cloud.newUser({ name: '=Quiet' })];
  const batch = await newBatch(cloud, courseId, { courseIds: [courseId, test.courseId] });
  const lastDay = (days) => istDay(cloud.clock.now() + days * DAY);
  const row = ({ email }, days, name = batch.saved.name) => `,${email},,${courseId},${lastDay(days)},${name}`;
  const latecomer = await cloud.newUser({ name: 'Late' });
  await importRows(cloud, [row(keen, 100), row(quiet, 20), row(latecomer, 100, 'Another batch')]);
  await cloud.functions.idle();
  const read = async (end) =>
    succeeded(await call(batch.teacher, 'GET', `/api/staff/rosters/${batch.id}${end}`));
  const behind = async (filter) => (await read(`?filter=${filter}`)).items.map(({ name }) => name);
  succeeded(
    await batch.teacher.post(`${batch.path}/classes`, classFields(cloud, { startsAt: test.opensAt })),
  );
  succeeded(await quiet.post(`/api/learning/items/${courseId}_1_n/open`));
  expect([await behind('inactive'), await behind('ending'), await behind('missedTest')]).toEqual([
    ['Keen'],
    [],
    [],
  ]);
  expect((await keen.get('/api/batches/today')).body.events.map(({ kind }) => kind)).toEqual([
    'class',
    'test',
  ]);

  await advanceTo(cloud, test.opensAt);
  succeeded(await call(keen, 'POST', `/api/batches/${batch.id}/classes/1/join`, {}));
  await (await newCandidate(cloud, test.testId, { email: keen.email })).submit(6);
  await advanceTo(cloud, test.closesAt + MINUTE);
  await importRows(cloud, [row(latecomer, 100)]);
  await cloud.functions.idle();
  expect([await behind('missedTest'), await behind('absent')]).toEqual([['=Quiet'], ['=Quiet']]);

  await advanceTo(cloud, test.closesAt + 8 * DAY);
  succeeded(await call(keen, 'PUT', `/api/learning/items/${courseId}_2_1/completion`, {}));
  expect([await behind('inactive'), await behind('ending'), await behind('missedTest')]).toEqual([
    ['Late', '=Quiet'],
    ['=Quiet'],
    ['=Quiet'],
  ]);
  expect(await read(`/students/${keen.id}`)).toMatchObject({
    percent: 33.3,
    averagePercent: 100,
    attendance: { present: 1, held: 1 },
    tests: [{ name: 'Mock 1', hasEnded: true }],
  });
  const { csv } = succeeded(
    await call(batch.teacher, 'POST', `/api/staff/rosters/${batch.id}/csv`, { filter: 'absent' }),
  );
  expect(csv.trim().split('\n').slice(1)).toEqual([expect.stringMatching(/^"\t=Quiet",.*,0,1,"Missed",/)]);

  await advanceTo(cloud, cloud.clock.now() + 14 * DAY);
  expect((await call(quiet, 'POST', `/api/batches/${batch.id}/classes/1/join`, {})).body.error.code).toBe(
    'membership_ended',
  );
});

it("spreads a crowd's arrival on a course's roster over some minutes", async () => {
  const { id, quizId } = await importTestCourse(cloud);
  const admin = await cloud.newUser({ roles: ['admin'] });
  const crowd = await Promise.all([1, 2, 3, 4, 5].map(() => cloud.newUser()));
  const listed = async () => succeeded(await call(admin, 'GET', `/api/staff/rosters/${id}`)).items;

  for (const student of crowd) succeeded(await student.post('/api/attempts', { quizId }));
  await cloud.functions.idle();
  expect((await listed()).length).toBeLessThan(crowd.length);

  await advanceTo(cloud, cloud.clock.now() + ROSTER_JOIN_DELAY);
  expect((await listed()).map(({ visitedAt }) => !!visitedAt)).toEqual(crowd.map(() => true));
});
