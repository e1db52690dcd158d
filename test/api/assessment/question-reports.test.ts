import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { queryAll } from '#functions/platform/table/index';
import { DAY } from '#shared/time';
import { newCloud } from '#test/cloud';
import { libraryOf, sitChoosing } from '#test/library';
import { stored } from '#test/payments';
import { newStudent, openSubject, quizInOpenSubject } from '#test/practice';
import { newAuthor, succeeded } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await newAuthor(cloud);
});
afterAll(() => cloud.stop());

const codeOf = async (reply) => (await reply).body.error?.code;

describe('a report of a mistake', () => {
  const groupOf = async (id) =>
    (await author.get('/api/staff/question-reports')).body.items.find(({ questionId }) => questionId === id);
  const close = (group, outcome) =>
    author.put(`/api/staff/question-reports/${group.questionId}/outcome`, { ...group, ...outcome });
  const heard = async (person) => (await person.get('/api/notifications')).body.notifications;

  it('reaches the authors with the others on its question, and each student hears the outcome once', async () => {
    const { subject, quizId } = await quizInOpenSubject(cloud, author, 1);
    const [practised, quizzed] = [await newStudent(cloud), await newStudent(cloud)];
    const set = await practised.practice.start({ subject });
    const [{ id }] = set.questions;
    expect((await practised.practice.report(id)).status).toBe(404);

    await practised.practice.answer(set, set.questions[0], 'wrong');
    await Promise.all(
      [1, 2].map(async () => succeeded(await practised.practice.report(id, '<b>A</b> is right'))),
    );
    expect(await codeOf(practised.practice.report(id, 'And another thing'))).toBe('already_reported');
    const stale = await groupOf(id);
    const {
      review: [solved],
    } = await (
      await sitChoosing(quizzed, quizId, () => 'wrong')
    )();
    succeeded(await quizzed.practice.report(solved.questionId));

    for (let times = 0; times < 2; times++) await cloud.functions.invoke('payment-watch', {});
    expect(await heard(author)).toMatchObject([{ kind: 'alert', path: '/staff/questions?tab=reports' }]);
    expect(await codeOf(close(stale, { outcome: 'right' }))).toBe('new_reports');
    succeeded(await libraryOf(author).correct(id, { solution: 'Mended' }));
    const group = await groupOf(id);
    expect(group).toMatchObject({ count: 2, isChanged: true, reports: [{}, { text: '<b>A</b> is right' }] });

    await Promise.all(
      [1, 2].map(async () => succeeded(await close(group, { outcome: 'corrected', note: 'Well spotted.' }))),
    );
    await cloud.functions.idle();
    for (const student of [practised, quizzed])
      expect(await heard(student)).toMatchObject([
        { title: expect.stringContaining('corrected'), body: expect.stringContaining('Well spotted.') },
      ]);
    expect(await groupOf(id)).toBeUndefined();
    succeeded(await practised.practice.report(id, 'And another thing'));
  });

  it('is limited to 20 a day, and is exported and erased with the rest of practice', async () => {
    cloud.clock.advance(DAY - (cloud.clock.now() % DAY));
    author = await newAuthor(cloud);
    const student = await newStudent(cloud);
    const { subject, ids } = await openSubject(cloud, author, { count: 21 });
    await student.practice.answerAll({ subject, count: 21 }, 'wrong');
    const statuses = [];
    for (const id of ids) statuses.push((await student.practice.report(id, 'My own words')).status);
    expect(statuses).toEqual([...Array(20).fill(200), 429]);

    const { records } = (await student.get('/api/privacy/export')).body;
    expect(records.questionReport).toHaveLength(20);
    expect(records.practiceHistory.flatMap(({ wrong }) => wrong.split(' '))).toHaveLength(21);
    expect(records.practiceCards.flatMap(({ cards }) => Object.keys(cards)).toSorted()).toEqual(
      ids.toSorted(),
    );
    expect(records.practiceSet).toMatchObject([{ subject }]);

    await student.post('/api/privacy/deletion', { reason: 'noLongerNeeded' });
    await cloud.functions.idle();
    cloud.clock.advance(31 * DAY);
    await cloud.settle();
    expect(await cloud.run(() => queryAll({ pk: `USER#${student.id}` }))).toMatchObject([
      { type: 'deletion' },
    ]);
    const left = [
      ...(await stored(cloud, 'questionReport')),
      ...(await stored(cloud, 'questionReportGroup')),
    ];
    expect(left.filter(({ questionId }) => ids.includes(questionId))).toEqual([]);
  });
});
