import { gradeAndSave } from '#functions/assessment/grading/grade';
import { applyResponses } from '#functions/assessment/grading/responses';
import { startTest } from '#functions/assessment/grading/tests/start';
import { findEntry, markSubmitted, savePreferences } from '#functions/assessment/tests/index';
import type { Draft } from '#functions/content/import/draft';
import type { Caller } from '#functions/platform/caller';
import { Runtime } from '#functions/platform/runtime';
import { transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import type { Role } from '#shared/accounts/roles';
import { DAY, HOUR, IST_OFFSET, istDayNumber, MINUTE, SECOND } from '#shared/time';
import { readAnswerKey } from '../answer-key';
import type { Cloud } from '../types';
import { classmate, DEMO_SUBSCRIBER } from './people';

/** The first was held on a past Sunday, and the second stays open. */
const SAT_TESTS = ['ot02_1_t1', 'ot02_1_t2'];

/** Each candidate's answers to those two: right, wrong or left. */
const ANSWERS = [
  { person: classmate('Ananya'), papers: ['rrrrrrrw', 'rrrrrrrr'] },
  { person: classmate('Imran'), papers: ['rrwrrlrr', 'rrrwrrwr'] },
  { person: classmate('Lakshmi'), papers: ['rwrwrwrl', 'rrwlrwrw'] },
  { person: classmate('Tenzin'), papers: ['wrlwwrwl', 'rlrwwlrw'] },
  { person: { email: DEMO_SUBSCRIBER }, papers: ['rrrwwwrl', 'rrrwrwrr'] },
];

/** 9 in the morning, in India, on the latest Sunday that has ended. Day 3 of the epoch was a Sunday. */
function lastSundayMorning(now: number) {
  const yesterday = istDayNumber(now) - 1;
  return (yesterday - ((yesterday - 3) % 7)) * DAY - IST_OFFSET + 9 * HOUR;
}

/** A course file can hold only fixed dates, and the demo needs a test that is over and one that is to come. */
export function scheduleDemoTests(draft: Draft | undefined, now: number) {
  const [past, , coming] = draft?.chapters.flatMap(({ tests }) => tests) ?? [];
  if (!past || !coming) return;
  const windowFrom = (opensAt: number) => ({ opensAt, closesAt: opensAt + 12 * HOUR });
  Object.assign(past.settings, windowFrom(lastSundayMorning(now)));
  Object.assign(coming.settings, windowFrom(lastSundayMorning(now + 8 * DAY)));
}

async function sit({ operator }: Cloud, userId: string, testId: string, outcomes: string, startedAt: number) {
  let time = startedAt;
  await new Runtime({ ...operator.options, clock: () => time }).run(async () => {
    if ((await findEntry(userId, testId)).countedId) return;
    const attempt = await startTest({ id: userId, heldRoles: [] as Role[] } as Caller, testId);
    const changes = (await readAnswerKey(userId, attempt.id)).map(({ id, right, wrong }, place) => {
      const answer = { r: right.answer, w: wrong.answer }[outcomes.charAt(place)] ?? null;
      const spent = (40 + ((place * 37 + outcomes.charCodeAt(place) * 11) % 100)) * SECOND;
      return { questionId: id, answer, review: false, spent, at: (time += spent) };
    });
    await gradeAndSave(applyResponses(attempt, { changes }, time), 'student');
    await transact([markSubmitted(testId, userId), savePreferences(userId, testId, { showName: true })]);
  });
}

export async function addDemoTestResults(cloud: Cloud) {
  const sunday = lastSundayMorning(cloud.clock.now());
  const sittings = ANSWERS.map(async ({ person, papers }, at) => {
    const userId = await cloud.people.ensure(person);
    for (const [number, testId] of SAT_TESTS.entries())
      await sit(cloud, userId, testId, papers[number] ?? '', sunday + number * 6 * HOUR + at * 25 * MINUTE);
  });
  await Promise.all(sittings);
  // The past test was ranked, with no candidates, as soon as it was published.
  await cloud.operator.run(() =>
    transact(SAT_TESTS.map((testId) => enqueue('advanceTest', { testId, recount: 'changed' }))),
  );
}
