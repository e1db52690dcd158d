/** What keeps doubts from giving away a test or a certification. */
import { msg } from '#shared/text/messages';
import { isSittingExam } from '../../assessment/grading';
import { findRecords, isExamOnly, isTest } from '../../assessment/library';
import { loadBank } from '../../assessment/questions';
import { findCachedTest, findEntry, listEntries } from '../../assessment/tests';
import { findSeenKeys } from '../../learning/revision';
import { ApiError } from '../../platform/errors';
import type { Doubt } from './model';

class TestInProgress extends ApiError {
  constructor() {
    super(403, 'test_in_progress', msg('Doubts are closed while you sit a test. Submit it first.'));
  }
}

export async function requireNotSitting(userId: string) {
  if (await isSittingExam(userId)) throw new TestInProgress();
}

/** A test that stays open shows each candidate its solutions when they submit. */
async function findShownQuestionIds(userId: string, testId: string) {
  if (!(await findEntry(userId, testId)).countedId) return [];
  const test = await findCachedTest(testId);
  const isShown =
    test?.phase === 'released' ||
    (test && test.schedule.closesAt === undefined && !(await isSittingExam(userId)));
  return test && isShown ? (await loadBank(test.bank)).map(({ id }) => id) : [];
}

/**
 * By id, whether this student has been shown each question's solution, and whether an exam still needs it kept from
 * them. A student must not be able to tell the second, or they would learn what the exam will ask.
 */
export async function findQuestionStandings(userId: string, questionIds: string[]) {
  const records = (await findRecords([...new Set(questionIds)])).filter((record) => !!record);
  const testIds = [...new Set(records.flatMap(({ uses }) => uses.filter(isTest)))];
  const [hasSeen, shown] = await Promise.all([
    records.length > 0 ? findSeenKeys(userId, records) : undefined,
    Promise.all(testIds.map((testId) => findShownQuestionIds(userId, testId))),
  ]);
  return new Map(
    records.map((record) => {
      const shownIn = testIds.filter((_, at) => shown[at]?.includes(record.id));
      const isSecret = isExamOnly({ ...record, releasedIn: [...(record.releasedIn ?? []), ...shownIn] });
      return [record.id, { record, isSeen: shownIn.length > 0 || !!hasSeen?.(record), isSecret }];
    }),
  );
}

export const findStandingOf = async ({ userId, place: { questionId } }: Doubt) =>
  questionId ? (await findQuestionStandings(userId, [questionId])).get(questionId) : undefined;

/** The names of the tests whose papers the student had seen when they last wrote, and whose results are not out. */
export async function findRunningTests({ userId, messages }: Doubt) {
  const wroteAt = messages.findLast(({ teacherId }) => !teacherId)?.sentAt ?? 0;
  const entries = (await listEntries(userId)).filter(
    ({ countedStartedAt = Infinity, result }) => countedStartedAt <= wroteAt && !result,
  );
  const tests = await Promise.all(entries.map(({ testId }) => findCachedTest(testId)));
  return tests.flatMap((test) => (test?.schedule.closesAt && test.phase !== 'released' ? test.name : []));
}
