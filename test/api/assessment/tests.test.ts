import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { answersFrom } from '#infra/local/answer-key';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { REMINDER_LEAD } from '#shared/assessment/tests/limits';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/time';
import { freshEmail, newCloud } from '#test/cloud';
import { advanceTo, importTest, newCandidate, paperTable, windowFrom } from '#test/tests';

let cloud;
beforeAll(async () => {
  cloud = await newCloud();
});
afterAll(() => cloud.stop());

const staff = (roles = ['author']) => cloud.newUser({ roles });

const publicView = async ({ testId }) => (await cloud.visitor.get(`/api/public/tests/${testId}`)).body;

const titlesOf = async (candidate) =>
  (await candidate.send('GET', '/api/notifications')).notifications.map(({ title }) => title);

const standingOf = ({ marks, rank, candidates, percentile }) => [marks, rank, candidates, percentile];

/** A GATE test of six questions and nine marks, which has just opened. */
async function openTest(settings, paper) {
  const test = await importTest(cloud, { pattern: 'gate', ...windowFrom(cloud), ...settings }, paper);
  await advanceTo(cloud, test.opensAt);
  return test;
}

const close = (test, later = 0) => advanceTo(cloud, test.closesAt + later + DEADLINE_GRACE);

async function sitAll(test, rightCounts) {
  const candidates = [];
  for (const rightCount of rightCounts) {
    candidates.push(await newCandidate(cloud, test.testId));
    await candidates.at(-1).submit(rightCount);
  }
  return candidates;
}

const standingsOf = (candidates) =>
  Promise.all(candidates.map(async ({ result }) => standingOf(await result())));

describe('a test with a window', () => {
  it('is sat once, in its order, and ranks everyone at its close', async () => {
    const test = await importTest(cloud, { pattern: 'gate', ...windowFrom(cloud) });
    const early = await newCandidate(cloud, test.testId);
    expect(early.error.code).toBe('test_not_open');
    await early.send('PUT', `/api/tests/${test.testId}/entry`, { remind: true, showName: true });
    await advanceTo(cloud, test.opensAt - REMINDER_LEAD);
    expect(await titlesOf(early)).toEqual(['Mock 1 opens soon']);

    await advanceTo(cloud, test.opensAt);
    const [first, again] = await Promise.all([early.start(), early.start()]);
    expect(again.attempt.attemptId).toBe(first.attempt.attemptId);
    expect(
      first.attempt.questions.map(({ number, section, marks, penalty }) => [number, section, marks, penalty]),
    ).toEqual([
      [1, 'Physics', 1, 0.33],
      [2, 'Physics', 2, 0],
      [3, 'Physics', 1, 0],
      [4, 'Chemistry', 2, 0.67],
      [5, 'Chemistry', 1, 0],
      [6, 'Chemistry', 2, 0],
    ]);
    expect(await first.submit(6)).toMatchObject({ resultsAt: test.closesAt });
    expect((await early.start()).error.code).toBe('already_attempted');
    const others = await sitAll(test, [4, 4, 0]);

    await advanceTo(cloud, test.closesAt - 10 * MINUTE);
    const late = await newCandidate(cloud, test.testId);
    expect(late.attempt).toMatchObject({ deadline: test.closesAt, endsAtClose: true });
    await late.save({ [late.key[1].id]: late.key[1].right.answer });
    const progress = (await (await staff()).get(`/api/staff/tests/${test.testId}`)).body;
    expect(progress).toMatchObject({ started: 5, submitted: 4, writing: 1 });

    cloud.clock.advance(10 * MINUTE);
    expect((await newCandidate(cloud, test.testId)).error.code).toBe('test_closed');
    await close(test);
    await early.send('GET', '/api/me');
    expect(await standingsOf([first, ...others, late])).toEqual([
      [9, 1, 5, 100],
      [6, 2, 5, 80],
      [6, 2, 5, 80],
      [-1, 5, 5, 20],
      [2, 4, 5, 40],
    ]);
    expect(await titlesOf(late)).toEqual(['The results of Mock 1 are out']);
    expect((await publicView(test)).toppers.map(({ rank, name }) => [rank, !!name])).toEqual([
      [1, true],
      [2, false],
      [2, false],
      [4, false],
      [5, false],
    ]);

    const { analysis, review } = await others[2].result();
    expect(analysis).toMatchObject({ lostMarks: 1, averageMarks: 4.4, topTenthMarks: 9, topMarks: 9 });
    expect(analysis.sections).toMatchObject([
      { name: 'Physics', marks: -0.33, maxMarks: 4, averageMarks: 2.73, topTenthMarks: 4 },
      { name: 'Chemistry', marks: -0.67, maxMarks: 5, averageMarks: 1.67, topTenthMarks: 5 },
    ]);
    expect(analysis.weakest.map(({ name }) => name)).toEqual(['Topic 1', 'Topic 3', 'Topic 0']);
    expect(review.map(({ rightPercent }) => rightPercent)).toEqual([60, 80, 60, 60, 20, 20]);
    expect((await late.result()).review[1]).toMatchObject({
      seconds: 20,
      averageSeconds: 20,
      solution: 'SECRET 1',
    });

    const practice = await early.start();
    expect(practice.attempt.test.mode).toBe('practice');
    expect(standingOf(await practice.submit(3))).toEqual([3.33, 4, 6, 50]);
    expect((await early.send('GET', `/api/tests?courseId=${test.courseId}`)).tests).toMatchObject([
      { attemptId: first.attempt.attemptId, result: { marks: 9, rank: 1, candidates: 5, averageMarks: 4.4 } },
    ]);
  });

  it('gives nothing away before its results', async () => {
    const subject = randomUUID();
    const [header, ...rows] = paperTable(6).split('\n');
    const paper = [`${header},subject`, ...rows.map((row) => `${row},${subject}`)].join('\n');
    const times = windowFrom(cloud);
    const resultsAt = Date.parse(times.closes) + HOUR;
    const test = await openTest({ ...times, results: new Date(resultsAt).toISOString() }, paper);
    const examOnly = async () =>
      (await (await staff()).get(`/api/staff/questions?subject=${subject}`)).body.questions.map(
        (each) => each.examOnly,
      );
    const candidate = await newCandidate(cloud, test.testId);
    const replies = [candidate.attempt, await candidate.submit(2)];
    await close(test);

    const paths = [
      '/api/revision/cards',
      '/api/notifications',
      '/api/privacy/export',
      `/api/tests?courseId=${test.courseId}`,
    ];
    for (const path of paths) replies.push(await candidate.send('GET', path));
    replies.push(await candidate.result(), await publicView(test));
    expect(replies.filter(({ error }) => error)).toEqual([]);
    expect(JSON.stringify(replies)).not.toMatch(/SECRET|7654\.|correctOptions|"(parts|rank|percent|wrong)"/);
    expect(await candidate.result()).toMatchObject({ resultsAt });
    expect(await candidate.send('GET', paths[0])).toMatchObject({ cardCount: 0 });
    expect(new Set(await examOnly())).toEqual(new Set([true]));
    expect((await (await staff()).get(`/api/staff/tests/${test.testId}`)).body.ranking.candidates).toBe(1);

    await advanceTo(cloud, resultsAt);
    expect(await candidate.result()).toMatchObject({ rank: 1 });
    expect(await candidate.send('GET', paths[0])).toMatchObject({ cardCount: 4 });
    expect(new Set(await examOnly())).toEqual(new Set([false]));
  });

  it('ranks again after a corrected key, marks to all or a void, and tells those whose marks moved', async () => {
    const test = await openTest();
    const [top, middle, last] = await sitAll(test, [6, 2, 1]);
    await close(test);
    const challenge = ({ send }, questionId) =>
      send('PUT', `/api/question-reports/${questionId}`, {
        reason: 'key',
        text: 'Look again',
        testId: test.testId,
      });
    const { review } = await last.result();
    expect(await challenge(last, review[0].questionId)).toEqual({});
    const outsider = await newCandidate(cloud, test.testId);
    expect((await challenge(outsider, review[0].questionId)).error.code).toBe('not_found');

    const toAll = test.paper.replace(/7654.25 to 7654.5(?=,SECRET 5)/, 'MTA');
    await test.again({}, toAll);
    expect(await standingsOf([top, middle, last])).toEqual([
      [9, 1, 3, 100],
      [4.33, 2, 3, 66.6666667],
      [2.33, 3, 3, 33.3333333],
    ]);
    expect([await titlesOf(top), await titlesOf(last)].map(([latest]) => latest)).toEqual([
      'The results of Mock 1 are out',
      'Your marks in Mock 1 have changed',
    ]);

    await test.again({}, toAll.replace('y3,B', 'y3,A'));
    expect((await standingsOf([top, middle, last])).map(([marks]) => marks)).toEqual([6.33, 7, 5]);

    const admin = await staff(['admin']);
    const listed = (await admin.get(`/api/staff/attempts/students/${middle.id}`)).body.items;
    expect(listed).toMatchObject([{ kind: 'test', marks: 7, ranked: true }]);
    await admin.post(`/api/staff/attempts/students/${middle.id}/${listed[0].attemptId}/void`, {
      reason: 'Copied',
    });
    await cloud.functions.idle();
    expect(await standingsOf([top, middle, last])).toEqual([
      [6.33, 1, 2, 100],
      [7, undefined, undefined, undefined],
      [5, 2, 2, 50],
    ]);

    const download = async (user) =>
      parse((await user.post(`/api/staff/tests/${test.testId}/results/export`)).body.csv, {
        bom: true,
        columns: true,
      });
    expect(await download(admin)).toMatchObject([
      { Rank: '1', 'E-mail': top.email, Marks: '6.33', 'Marks in Physics': '4', Q4: '-0.67' },
      { Rank: '2', 'E-mail': last.email },
    ]);
    expect((await download(await staff()))[0]).not.toHaveProperty('E-mail');

    await advanceTo(cloud, cloud.clock.now() + 48 * HOUR);
    expect((await challenge(last, review[1].questionId)).error.code).toBe('too_late');
    expect(await last.result()).toMatchObject({ rank: 2 });
  });

  it('gives those who are writing a notice, a later closing and extra time', async () => {
    const email = freshEmail();
    const test = await openTest();
    await advanceTo(cloud, test.closesAt - 10 * MINUTE);
    const [usual, helped] = [
      await newCandidate(cloud, test.testId),
      await newCandidate(cloud, test.testId, { email }),
    ];
    const author = await staff();
    const notice = `/api/staff/tests/${test.testId}/notices/${randomUUID()}`;
    for (let tap = 0; tap < 2; tap++) await author.put(notice, { text: 'Read 5 as 6.' });
    const closesAt = test.closesAt + 10 * MINUTE;
    const extend = (to) => author.put(`/api/staff/tests/${test.testId}/closing`, { closesAt: to });
    expect((await extend(closesAt + 31 * DAY)).body.error.message).toMatch('at most 7 days');
    expect((await extend(closesAt)).status).toBe(200);
    await test.again({ extra_time: [{ student: email.toUpperCase(), minutes: 20 }] });
    expect(await usual.save({})).toMatchObject({ deadline: closesAt, notices: [{ text: 'Read 5 as 6.' }] });
    expect(await helped.save({})).toMatchObject({ deadline: closesAt + 20 * MINUTE });

    await close(test, MINUTE);
    expect(await usual.save(answersFrom(usual.key, 1))).toMatchObject({ status: 'open' });
    await close(test, 15 * MINUTE);
    expect(await usual.save(answersFrom(usual.key))).toMatchObject({ status: 'submitted', lateAnswers: 5 });
    expect(await usual.result()).toMatchObject({ resultsAt: closesAt + 20 * MINUTE });
    await helped.save(answersFrom(helped.key));
    await close(test, 30 * MINUTE);
    expect((await standingsOf([usual, helped])).map(([marks]) => marks)).toEqual([0.33, 9]);
    const later = { closesAt: cloud.clock.now() + HOUR };
    expect(
      (await (await staff()).put(`/api/staff/tests/${test.testId}/closing`, later)).body.error.code,
    ).toBe('refused');
  });

  it('reopens the attempts that the close has ended when it is extended, and no others', async () => {
    const test = await openTest();
    const spent = await newCandidate(cloud, test.testId);
    await advanceTo(cloud, test.closesAt - 10 * MINUTE);
    const [done] = await sitAll(test, [1]);
    const [cut, away] = [await newCandidate(cloud, test.testId), await newCandidate(cloud, test.testId)];
    await cut.save({ [cut.key[1].id]: cut.key[1].right.answer });
    await test.again({ results: new Date(test.closesAt + HOUR).toISOString() });
    await close(test, MINUTE);
    expect(await cut.save(answersFrom(cut.key))).toMatchObject({ status: 'submitted', lateAnswers: 5 });

    const closesAt = test.closesAt + 20 * MINUTE;
    await (await staff()).put(`/api/staff/tests/${test.testId}/closing`, { closesAt });
    const statusOf = async ({ send }) =>
      (await send('GET', `/api/tests/${test.testId}/entry`)).counted.status;
    expect(await Promise.all([spent, done, cut, away].map(statusOf))).toEqual([
      'submitted',
      'submitted',
      'open',
      'open',
    ]);
    const sheet = await cut.save({});
    expect(sheet).toMatchObject({
      status: 'open',
      deadline: closesAt,
      responses: { [cut.key[1].id]: { answer: cut.key[1].right.answer } },
    });
    expect(sheet.lateAnswers).toBeFalsy();
    await cut.save(answersFrom(cut.key));
    for (const { save } of [spent, done]) expect(await save({})).toMatchObject({ status: 'submitted' });

    await close(test, HOUR);
    expect((await standingsOf([spent, done, cut, away])).map(([marks, rank]) => [marks, rank])).toEqual([
      [0, 3],
      [0.33, 2],
      [9, 1],
      [0, 3],
    ]);
    await test.again({ extra_time: [{ student: away.email, minutes: 120 }] });
    expect(await away.save({})).toMatchObject({ status: 'submitted' });
  });

  it('counts as writing those who have time left, with any that was added after they began', async () => {
    const test = await openTest();
    const helped = await newCandidate(cloud, test.testId);
    await test.again({ extra_time: [{ student: helped.email, minutes: 20 }] });
    const writingAt = async (time) => {
      await advanceTo(cloud, time);
      return (await (await staff()).get(`/api/staff/tests/${test.testId}`)).body.writing;
    };
    expect(await writingAt(helped.attempt.deadline + MINUTE)).toBe(1);
    expect(await writingAt(test.closesAt - MINUTE)).toBe(0);
    await newCandidate(cloud, test.testId);
    expect(await writingAt(test.closesAt + MINUTE)).toBe(0);
  });

  it('gives a GATE score once enough have sat it for the scale to exist', async () => {
    const test = await openTest();
    const candidates = await sitAll(test, [...Array(10).fill(6), ...Array(12).fill(0)]);
    await close(test);
    const scoreOf = async ({ result }) => (await result()).analysis.gateScore;
    expect([await scoreOf(candidates[0]), await scoreOf(candidates.at(-1))]).toEqual([900, 0]);
  });

  it('keeps its paper and its window once someone has started, and not before', async () => {
    const unsat = await openTest();
    await close(unsat);
    expect(await publicView(unsat)).toMatchObject({ phase: 'released', candidates: 0 });
    const test = await unsat.again(windowFrom(cloud), paperTable(7));
    await advanceTo(cloud, test.opensAt);
    const [candidate] = await sitAll(test, [7]);
    expect(await candidate.result()).toHaveProperty('resultsAt');

    const refusalOf = async (...change) => (await test.again(...change)).problems[0]?.message;
    expect(await refusalOf({}, paperTable(7))).toMatch(
      /its questions, their order and their sections must stay/,
    );
    expect(await refusalOf({ closes: '' })).toMatch(/cannot gain or lose a closing time/);
    expect(await refusalOf({ closes: new Date(test.closesAt - SECOND).toISOString() })).toMatch(
      /cannot close earlier/,
    );
    expect(await refusalOf({ name: 'Mock 2' }, paperTable(7))).toMatch(
      /needs --force. Removes the test "Mock 1"/,
    );
    expect(await refusalOf({ name: 'Renamed' })).toBeUndefined();
    await close(test);
    expect(await candidate.result()).toMatchObject({ marks: 10, rank: 1 });
    expect(await refusalOf(windowFrom(cloud))).toMatch(/cannot open again/);
  });
});

describe('a test that stays open', () => {
  it('shows each result at once, and moves the ranks as others sit it', async () => {
    const test = await importTest(cloud, { pattern: 'jee-main' });
    const first = await newCandidate(cloud, test.testId);
    expect(standingOf(await first.submit(3))).toEqual([9, 1, 1, 100]);
    await cloud.functions.idle();
    // The same marks, but in Chemistry, which comes after Physics in a tie.
    const second = await newCandidate(cloud, test.testId);
    expect(standingOf(await second.submit(answersFrom(second.key.toReversed(), 3)))).toEqual([9, 2, 2, 100]);
    const absent = await newCandidate(cloud, test.testId);
    await absent.save(answersFrom(absent.key));
    await advanceTo(cloud, absent.attempt.deadline + DEADLINE_GRACE);
    expect(await standingsOf([first, second, absent])).toEqual([
      [9, 2, 3, 66.6666667],
      [9, 3, 3, 66.6666667],
      [24, 1, 3, 100],
    ]);
    expect(await titlesOf(first)).toEqual([]);
  });

  it('closes each timed section in turn, and counts only the first answers of a choice', async () => {
    const sections = [
      { name: 'physics', minutes: 10 },
      { name: 'Chemistry', minutes: 15, answer_any: 2 },
    ];
    const test = await importTest(cloud, { pattern: 'neet', sections });
    const { attempt, key, save, submit } = await newCandidate(cloud, test.testId);
    expect(attempt.sectionEnds.map((end) => (end - attempt.startedAt) / MINUTE)).toEqual([10, 25]);
    await save({ [key[0].id]: key[0].right.answer });
    cloud.clock.advance(10 * MINUTE + DEADLINE_GRACE);
    const sheet = await save({ [key[0].id]: key[0].wrong.answer, [key[1].id]: key[1].right.answer });
    expect(sheet).toMatchObject({
      lateAnswers: 2,
      responses: { [key[0].id]: { answer: key[0].right.answer } },
    });
    const result = await submit(answersFrom(key.slice(3), 1));
    expect(result).toMatchObject({ marks: 7, maxMarks: 20, right: 2, wrong: 1, left: 2, lateAnswers: 2 });
    expect(result.review.at(-1)).toMatchObject({ isUncounted: true, awarded: 0 });
  });

  it('lets its author sit a preview that counts for nothing, and asks students for Fuel if it is paid', async () => {
    const test = await importTest(cloud, { paid: 'yes' });
    expect((await newCandidate(cloud, test.testId)).error.code).toBe('fuel_required');
    const author = await staff();
    const { attemptId } = (await author.post(`/api/staff/tests/${test.testId}/previews`)).body;
    const result = (await author.post(`/api/attempts/${attemptId}/submit`)).body;
    expect([result.left, result.review.length, result.rank]).toEqual([6, 6, undefined]);
    expect((await author.get(`/api/staff/tests/${test.testId}`)).body.started).toBe(0);
  });
});
