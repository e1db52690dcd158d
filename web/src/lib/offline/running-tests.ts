import { atom, getDefaultStore } from 'jotai';
import type { AnswerSheet, Attempt } from '#shared/assessment/grading/api';
import { currentLogin, loginAtom } from '../current-login';
import { storedAtom } from '../stored';

type Responses = AnswerSheet['responses'];

/**
 * An attempt as last received from the server. After it ends, it stays until the student has seen the
 * outcome.
 */
export interface RunningTest extends Omit<Attempt, 'questions' | 'now'> {
  userId: string;
  /** How far the server's clock is ahead of this device's, which is all that a countdown trusts. */
  clockLead: number;
  /** Test only: the server's clock in its latest reply. */
  syncedAt?: number;
}

const store = getDefaultStore();
const storedTestsAtom = storedAtom<RunningTest[]>('running-tests', []);

// The atom syncs with other tabs only while it has a subscriber.
store.sub(storedTestsAtom, () => undefined);

export const runningTestsAtom = atom((get) =>
  get(storedTestsAtom).filter(({ userId }) => userId === get(loginAtom)?.userId),
);

/** True even after the session has ended, when nothing else on screen shows the test. */
export const isTestRunning = () =>
  store
    .get(storedTestsAtom)
    .some(({ status, deadline, clockLead }) => status === 'open' && Date.now() + clockLead < deadline);

export const findRunningTest = (id: string) =>
  store.get(runningTestsAtom).find(({ attemptId }) => attemptId === id);

/** The later change to each question wins, as it does on the server. */
export function mergeResponses(older: Responses, newer: Responses): Responses {
  const later = Object.entries(newer).filter(([id, { at }]) => at >= (older[id]?.at ?? 0));
  return { ...older, ...Object.fromEntries(later) };
}

export const removeRunningTest = (id: string) =>
  store.set(storedTestsAtom, (tests) => tests.filter(({ attemptId }) => attemptId !== id));

/** What staff can change during a test. A reply about a submitted attempt leaves most of it out. */
function liveDetailsOf(test: RunningTest, { now, status, ...sheet }: AnswerSheet) {
  if (test.kind !== 'test' || status !== 'open' || now < (test.syncedAt ?? 0)) return undefined;
  const { deadline, sectionEnds, endsAtClose, notices } = sheet;
  return { syncedAt: now, deadline, sectionEnds, endsAtClose, notices };
}

/** Responses may arrive out of order, so merging never discards newer state. */
function withSheet(test: RunningTest, sheet: AnswerSheet): RunningTest {
  // Staff have added time to a test that had run out of it.
  const isReopened = sheet.status === 'open' && test.deadline <= sheet.now && sheet.now < sheet.deadline;
  return {
    ...test,
    ...liveDetailsOf(test, sheet),
    clockLead: sheet.now - Date.now(),
    status: test.status === 'submitted' && !isReopened ? test.status : sheet.status,
    interruptions: Math.max(test.interruptions, sheet.interruptions),
    lateAnswers: isReopened ? sheet.lateAnswers : (sheet.lateAnswers ?? test.lateAnswers),
    responses: mergeResponses(test.responses, sheet.responses),
  };
}

const storeTest = (test: RunningTest) =>
  store.set(storedTestsAtom, [
    ...store.get(runningTestsAtom).filter(({ attemptId }) => attemptId !== test.attemptId),
    test,
  ]);

/** Stores the attempt that the server has just returned. */
export function recordAttempt<Reply extends Omit<Attempt, 'questions'> & { questions?: unknown }>(
  reply: Reply,
) {
  const { questions: _questions, now: _now, ...attempt } = reply;
  const [userId, known] = [currentLogin()?.userId, findRunningTest(reply.attemptId)];
  // A voided certification is retaken under the same id.
  const earlier = known?.startedAt === reply.startedAt ? known : undefined;
  if (userId && (known || reply.status === 'open'))
    storeTest(withSheet(earlier ?? { ...attempt, userId, clockLead: 0 }, reply));
  return reply;
}

export function recordAnswerSheet(id: string, sheet: AnswerSheet) {
  const known = findRunningTest(id);
  if (known) storeTest(withSheet(known, sheet));
}

export function endTest(id: string) {
  const known = findRunningTest(id);
  if (known) storeTest({ ...known, status: 'submitted' });
}
