import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { listFilePages } from '#functions/platform/files';
import { CLAIM_TIME, MAX_DOUBTS_A_DAY, MAX_PHOTO } from '#shared/teaching/doubts/rules';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { cookiesFrom } from '#test/api';
import { giveCoins, importTestCourse, sit } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { freshName, importInto, pdf, writeFiles } from '#test/course-files';
import {
  answerAndPublish,
  ask,
  DOUBTS,
  nameTeachers,
  photoOf,
  tryAnswering,
  tryAsking,
  tryPublishing,
} from '#test/doubts';
import { freshWord, importQuiz } from '#test/library';
import { stored } from '#test/payments';
import { openSubject, practiceOf } from '#test/practice';
import { succeeded } from '#test/studio';
import { advanceTo, importTest } from '#test/tests';

let cloud, admin;
beforeAll(async () => {
  cloud = await newCloud();
  admin = await cloud.newUser({ roles: ['admin'] });
});
afterAll(() => cloud.stop());

const read = async (caller, path) => succeeded(await caller.get(path));
const codeOf = async (reply) => (await reply).body.error?.code;
const newTeacher = (name) => cloud.newUser({ roles: ['teacher'], name });
const inbox = async (teacher, query = '') =>
  (await read(teacher, DOUBTS + query)).doubts.map(({ text }) => text);
const noticesOf = async (user) =>
  (await read(user, '/api/notifications')).notifications.map(({ title }) => title);
const answersAt = async (student, about) => succeeded(await student.post('/api/doubts/answers', about)).items;
const statusOf = async (path, cookie) => (await fetch(cloud.url + path, { headers: { cookie } })).status;

const similarTo = async (student, place, text) =>
  succeeded(await student.post('/api/doubts/similar', { place, text })).answers.map(
    ({ question }) => question,
  );

/** Moves the clock, and logs these people in again. */
async function after(span, ...people) {
  await advanceTo(cloud, cloud.clock.now() + span);
  for (const person of [admin, ...people])
    Object.assign(person, await cloud.newUser({ email: person.email }));
}

/** A course with a free lecture, a paid one and paid notes, and a teacher who is named for it. */
async function newCourse() {
  const folder = writeFiles({
    'lectures.csv':
      'chapter,title,url,duration,paid\nOne,Free,aaaaaaaaaaa,10:00,no\nTwo,Paid,bbbbbbbbbbb,10:00,yes',
    'notes.pdf': await pdf(3),
    'course.yaml': `name: ${freshName()}\nchapters: [{ name: One }, { name: Two, paid: yes, notes: notes.pdf }]`,
  });
  const [{ courseId: id }, teacher] = [await importInto(cloud, folder), await newTeacher('Meera')];
  await nameTeachers(admin, id, teacher);
  const [free, paid, notes] = ['1_1', '2_1', '2_n'].map((item) => ({ itemId: `${id}_${item}` }));
  return { id, teacher, free, paid, notes };
}

async function newBatch(courseId, teacher, member) {
  const [path, now] = [`/api/staff/batches/${randomUUID()}`, cloud.clock.now()];
  const fields = {
    courseIds: [courseId],
    teacherIds: [teacher.id],
    productIds: [],
    startsAt: now,
    endsAt: now + 90 * DAY,
  };
  succeeded(await admin.put(path, { ...fields, name: freshWord(), revision: 0 }));
  succeeded(await admin.post(`${path}/members`, { contacts: [member.email] }));
  await cloud.functions.idle();
  return path;
}

it('is out of sight until a teacher is named', async () => {
  const [{ id }, student] = [await importQuiz(cloud, 'question,answer\nOne?,1'), await cloud.newUser()];
  const inUse = async () => (await read(cloud.visitor, '/api/public/site/settings')).features.doubts;
  expect(await codeOf(tryAsking(student, { itemId: `${id}_1_1` }))).toBe('no_teacher');
  expect(await read(student, '/api/doubts/offer')).toMatchObject({ askable: [], hasAsked: false });
  expect([await inUse(), await read(admin, DOUBTS)]).toEqual([undefined, { doubts: [] }]);

  await nameTeachers(admin, id, await newTeacher());
  expect([await inUse(), (await read(student, '/api/doubts/offer')).askable]).toEqual([true, [id]]);
  expect((await read(admin, `${DOUBTS}/waits`)).isInUse).toBe(false);
});

describe('a doubt', () => {
  it('is asked once, claimed, answered, followed up and solved', async () => {
    const [{ id, teacher, free }, other, student] = [
      await newCourse(),
      await newTeacher(),
      await cloud.newUser(),
    ];
    await nameTeachers(admin, id, teacher, other);
    const draft = { draftId: randomUUID(), photos: [await photoOf('red')] };
    const [doubt, twin] = await Promise.all(
      [1, 2].map(() => ask(student, { ...free, seconds: 65.7 }, 'Why $x$?', draft)),
    );
    expect(twin).toEqual(doubt);
    await ask(student, free, 'Second');
    expect([await inbox(teacher), await noticesOf(teacher)]).toEqual([
      ['Why $x$?', 'Second'],
      ['A doubt is waiting'],
    ]);

    const opened = await teacher.get(doubt.path);
    const [{ path }] = opened.body.messages[0].photos;
    expect(opened.body.where.path).toMatch(/#t=65$/);
    expect([await statusOf(path, cookiesFrom(opened)), await statusOf(path, '')]).toEqual([200, 403]);
    expect((await (await cloud.newUser()).get(doubt.own)).status).toBe(404);

    succeeded(await teacher.put(`${doubt.path}/claim`, { claimed: true }));
    expect((await tryAnswering(other, doubt)).body.error.message).toBe('Meera is answering this doubt.');
    await after(CLAIM_TIME);
    const answer = { draftId: randomUUID() };
    for (const _ of [1, 2]) succeeded(await tryAnswering(other, doubt, 'Because', answer));
    expect(await codeOf(tryAnswering(teacher, doubt))).toBe('unread_messages');
    expect([await inbox(teacher), await noticesOf(student)]).toEqual([
      ['Second'],
      ['Your doubt has been answered'],
    ]);
    expect((await read(admin, `${DOUBTS}/waits`)).medianWait).toBeGreaterThanOrEqual(CLAIM_TIME);

    // The first draft again, changed since its reply was lost.
    await ask(student, free, 'And $y$?', { draftId: draft.draftId });
    expect(await inbox(teacher)).toEqual(['Second', 'Why $x$?']);
    succeeded(await student.put(`${doubt.own}/solved`));
    expect(await read(student, doubt.own)).toMatchObject({
      isSolved: true,
      messages: [{ from: 'student' }, { from: 'teacher', text: 'Because' }, { text: 'And $y$?' }],
    });
    expect((await read(admin, `${DOUBTS}/waits`)).queues).toMatchObject([{ courseId: id, waiting: 1 }]);
  });

  it('needs access and keeps to its limits, and opens its paid page to a teacher without Fuel', async () => {
    const [{ teacher, free, notes }, student] = [await newCourse(), await cloud.newUser()];
    const refusals = [
      tryAsking(student, notes),
      tryAsking(student, free, ' '),
      tryAsking(student, free, 'Why?', { photos: [btoa('not a picture')] }),
      tryAsking(student, free, 'Why?', { photos: [await photoOf('red', MAX_PHOTO.width + 1)] }),
    ];
    expect(await Promise.all(refusals.map(codeOf))).toEqual([
      'fuel_required',
      'invalid_input',
      'invalid_input',
      'too_large',
    ]);

    const doubt = await ask(await cloud.newUser({ fuelDays: 30 }), { ...notes, page: 2 });
    const context = await teacher.get(`${doubt.path}/context`);
    expect(await statusOf(context.body.url, cookiesFrom(context))).toBe(200);
    expect((await (await newTeacher()).get(`${doubt.path}/context`)).status).toBe(404);

    for (let count = 0; count < MAX_DOUBTS_A_DAY; count++) await ask(student, free);
    expect(await codeOf(tryAsking(student, free))).toBe('too_many_requests');
  });

  it("goes to its batch's teachers, then the course's, and alerts an admin when it has neither", async () => {
    const { id, teacher, free } = await newCourse();
    const [ofBatch, member, outsider] = [await newTeacher(), await cloud.newUser(), await cloud.newUser()];
    const batch = await newBatch(id, ofBatch, member);
    const texts = Array.from({ length: 28 }, (_, at) => `Doubt ${at}`);
    for (const [at, text] of texts.entries()) {
      await ask(at % 2 ? outsider : member, free, text);
      cloud.clock.advance(1);
    }
    expect(await inbox(ofBatch)).toEqual(texts.filter((_, at) => at % 2 === 0));
    expect(await inbox(teacher)).toEqual(texts.filter((_, at) => at % 2));
    expect((await read(teacher, `${DOUBTS}/students/${member.id}`)).items).toEqual([]);

    succeeded(await admin.delete(batch));
    const { cursor } = await read(teacher, DOUBTS);
    expect([
      ...(await inbox(teacher)),
      ...(await inbox(teacher, `?cursor=${encodeURIComponent(cursor)}`)),
    ]).toEqual(texts);
    expect(await inbox(ofBatch)).toEqual([]);

    succeeded(await admin.put(`/api/staff/people/${teacher.id}/roles`, { roles: [], reason: 'Left' }));
    cloud.clock.advance(MINUTE);
    expect(await codeOf(tryAsking(outsider, free))).toBe('no_teacher');
    expect(await inbox(admin, `?courseId=${id}`)).toEqual(texts.slice(0, 25));
    await cloud.settle();
    expect(await noticesOf(admin)).toContain('Doubts are going unanswered');
  });

  it("is made once from a comment, by the course's teachers alone", async () => {
    const [{ teacher, free }, student] = [await newCourse(), await cloud.newUser()];
    const { id } = succeeded(await student.post(`/api/comments/${free.itemId}`, { text: 'Why, at 1:05?' }));
    const convert = (caller) => caller.put(`${DOUBTS}/comments/${free.itemId}/${id}`);
    expect((await convert(await newTeacher())).status).toBe(404);
    expect(succeeded(await convert(teacher))).toEqual(succeeded(await convert(teacher)));
    expect((await read(student, '/api/doubts/mine')).items).toMatchObject([
      { text: 'Why, at 1:05?', place: { seconds: 65 } },
    ]);
  });
});

it('shows a published answer only where its place is open, and nothing of its student', async () => {
  const { id, teacher, free, paid } = await newCourse();
  const [asker, member] = [await cloud.newUser({ fuelDays: 30 }), await cloud.newUser({ fuelDays: 30 })];
  const outsider = await cloud.newUser();
  succeeded(await tryAnswering(teacher, await ask(asker, free, 'Private: why is the carry dropped?')));
  await answerAndPublish(teacher, await ask(asker, free), 'What is a nibble?');
  const doubt = await ask(asker, paid, 'Why?', { photos: [await photoOf('red'), await photoOf('blue')] });
  expect(await codeOf(tryPublishing(teacher, doubt))).toBe('not_answered');
  await answerAndPublish(teacher, doubt, 'Why is the final carry dropped?');
  const [{ path: kept }] = (await read(teacher, doubt.path)).messages[0].photos;
  succeeded(await tryPublishing(teacher, doubt, 'Why is the final carry dropped?', { photos: [kept] }));

  const search = (student) => similarTo(student, free, 'Sir, why do we drop the carry? It is dropped here');
  expect([await search(member), await search(outsider)]).toEqual([['Why is the final carry dropped?'], []]);
  const [shown] = await answersAt(member, paid);
  expect(JSON.stringify(shown)).not.toContain(asker.id);
  const openPhotos = (student) => student.get(`/api/doubts/answers/${id}/${doubt.id}/photos`);
  expect(await statusOf(shown.photos[0].path, cookiesFrom(await openPhotos(member)))).toBe(200);
  expect([(await openPhotos(outsider)).status, await answersAt(outsider, paid)]).toEqual([404, []]);

  const dates = [{ id: `${id}_2`, opensAt: cloud.clock.now() + DAY }];
  succeeded(await admin.put(`${await newBatch(id, teacher, member)}/dates`, { dates }));
  expect([await search(member), await codeOf(tryAsking(member, paid))]).toEqual([[], 'not_open_yet']);

  const { records } = await read(asker, '/api/privacy/export');
  expect([records.doubt.length, records.file.length]).toEqual([3, 2]);
  await ask(asker, free, 'Still waiting');
  succeeded(await asker.post('/api/privacy/deletion', { reason: 'noLongerNeeded' }));
  await after(31 * DAY, teacher, outsider);
  const files = await cloud.run(async () => (await listFilePages('media/').next()).value.Contents);
  expect(files.filter(({ Key }) => Key.includes(asker.id) || Key.includes(doubt.id))).toEqual([]);
  expect(await stored(cloud, 'doubtQueue', { courseId: id })).toMatchObject([{ waiting: 0 }]);
  expect((await read(teacher, `${DOUBTS}/published/${id}`)).items).toMatchObject([
    { photos: [] },
    { photos: [] },
  ]);

  const [nibble] = await answersAt(outsider, free);
  succeeded(await teacher.delete(`${DOUBTS}/published/${id}/${nibble.id}`));
  expect(await answersAt(outsider, free)).toEqual([]);
});

describe('a running test', () => {
  it('holds the doubts and hides the answers of a question that it takes, until its results', async () => {
    const paper = `question,a,b,answer,solution\n${freshWord()}?,wrong,right,B,SECRET`;
    const [{ id, quizId }, teacher] = [await importQuiz(cloud, paper), await newTeacher()];
    const [student, stranger] = [await cloud.newUser(), await cloud.newUser()];
    await nameTeachers(admin, id, teacher);
    const [{ questionId }] = (await sit(cloud, student, { quizId }, 0)).review;
    const place = { itemId: quizId, questionId };
    const published = await answerAndPublish(teacher, await ask(student, place), 'Why not A?');
    const shownTo = async (reader) => [
      (await answersAt(reader, { itemId: quizId, questionIds: [questionId] })).length,
      (await similarTo(reader, place, '')).length,
    ];
    expect((await read(teacher, `${published.path}/context`)).question.solution).toBe('SECRET');
    expect([await shownTo(student), await shownTo(stranger)]).toEqual([
      [1, 1],
      [0, 0],
    ]);
    expect(await codeOf(tryAsking(stranger, place))).toBe('not_found');

    const closes = new Date(cloud.clock.now() + 2 * HOUR).toISOString();
    await importTest(cloud, { closes }, paper);
    const held = await ask(student, place);
    expect(await shownTo(student)).toEqual([0, 0]);
    expect(await read(teacher, `${held.path}/context`)).toEqual({});
    expect([
      await codeOf(tryAnswering(teacher, held)),
      await codeOf(tryPublishing(teacher, published)),
    ]).toEqual(['held', 'held']);

    await after(3 * HOUR, teacher, student);
    expect(await shownTo(student)).toEqual([1, 1]);
    succeeded(await tryAnswering(teacher, held));
  });

  it("closes doubts to a candidate, and keeps an early finisher's unpublished", async () => {
    const [{ teacher, free }, student] = [await newCourse(), await cloud.newUser()];
    const earlier = await answerAndPublish(teacher, await ask(student, free));
    const { testId } = await importTest(cloud, {
      closes: new Date(cloud.clock.now() + 2 * HOUR).toISOString(),
    });
    succeeded(await student.post('/api/attempts', { testId }));
    const tries = [
      tryAsking(student, free),
      student.get(earlier.own),
      student.post(`${earlier.own}/messages`, { draftId: randomUUID(), text: 'And question 3?' }),
    ];
    expect(new Set(await Promise.all(tries.map(codeOf)))).toEqual(new Set(['test_in_progress']));
    expect([await answersAt(student, free), await similarTo(student, free, 'Why?')]).toEqual([[], []]);

    await sit(cloud, student, { testId }, 1);
    const doubt = await ask(student, free, 'A photo of question 3');
    succeeded(await tryAnswering(teacher, doubt));
    expect((await read(teacher, doubt.path)).runningTests).toEqual(['Mock 1']);
    expect(await codeOf(tryPublishing(teacher, doubt))).toBe('held');
    await after(3 * HOUR, teacher);
    succeeded(await tryPublishing(teacher, doubt));
  });

  it('that stays open takes doubts from those who have finished it, and shows them to nobody else', async () => {
    const [{ courseId, testId }, teacher] = [await importTest(cloud), await newTeacher()];
    const [finished, waiting] = [await cloud.newUser(), await cloud.newUser()];
    await nameTeachers(admin, courseId, teacher);
    const [{ questionId }] = (await sit(cloud, finished, { testId }, 1)).review;
    await answerAndPublish(teacher, await ask(finished, { itemId: testId, questionId }));
    const about = { itemId: testId, questionIds: [questionId] };
    expect([(await answersAt(finished, about)).length, await answersAt(waiting, about)]).toEqual([1, []]);
    expect(await codeOf(tryAsking(waiting, { itemId: testId, questionId }))).toBe('not_found');
  });

  it('may be a certification, which closes doubts about practice too', async () => {
    const [course, student, teacher] = [
      await importTestCourse(cloud),
      await cloud.newUser(),
      await newTeacher(),
    ];
    const { subject, ids } = await openSubject(cloud, admin, { count: 1 });
    await nameTeachers(admin, 'practice', teacher);
    await practiceOf(student).answerAll({ subject }, 'wrong');
    await answerAndPublish(teacher, await ask(student, { questionId: ids[0] }));
    expect(await answersAt(student, { questionIds: ids })).toHaveLength(1);
    expect(JSON.stringify(await read(student, '/api/notifications'))).toContain('"name":{"id":"Practice"');

    await giveCoins(cloud, student.id, 100);
    const bought = succeeded(await student.post('/api/certifications', { courseId: course.id }));
    succeeded(await student.post('/api/attempts', { ...bought, name: 'Asha Rao' }));
    expect(await codeOf(tryAsking(student, { questionId: ids[0] }))).toBe('test_in_progress');
  });
});
