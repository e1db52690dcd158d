import { scoreOf } from '#shared/assessment/grading/marking';
import { judgeStoredAnswer } from '#shared/assessment/questions/answering';
import { byKind } from '#shared/by-kind';
import { findProfile } from '../../accounts/account';
import { markCompleted } from '../../learning/items';
import { findSeenKeys, recordQuizAnswers } from '../../learning/revision';
import { NotFound } from '../../platform/errors';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { cancelTask } from '../../platform/tasks/store';
import { concludeCertification } from '../certificates';
import { loadBank, type AssessmentQuestion } from '../questions';
import { findTestState } from '../tests';
import {
  type AttemptRecord,
  closingTime,
  type GradedAttempt,
  type GradingResult,
  isCandidate,
  type QuizAttempt,
  type TestAttempt,
} from './model';
import { paperOf } from './selection';
import { closeStanding, rankStanding } from './standing-store';
import { findAttempt, reopenAttempt, replaceAttempt } from './store';
import { gradeTestAttempt } from './tests/grade';
import { mayReopen, reopened, withAddedTime } from './tests/timing';

export const markAnswers = (attempt: AttemptRecord, bank: AssessmentQuestion[]) =>
  paperOf(attempt, bank).map((slot) => ({
    ...slot,
    outcome: judgeStoredAnswer(slot.question, slot.response?.answer),
  }));

export const loadMarkedPaper = async (attempt: AttemptRecord) =>
  markAnswers(attempt, await loadBank(attempt.bank));

export const scoreOfPaper = ({ marking }: AttemptRecord, paper: ReturnType<typeof markAnswers>) =>
  scoreOf(
    marking,
    paper.map(({ question, outcome }) => ({ ...question, outcome })),
  );

function lastAnsweredAt({ responses, startedAt }: AttemptRecord, { submittedAt }: GradingResult) {
  const times = Object.values(responses).flatMap(({ answer, at }) => (answer === null ? [] : at));
  return Math.min(Math.max(startedAt, ...times), submittedAt);
}

/** Practice, or the result of another level or quiz, may have shown an answer key while this attempt was open. */
async function unrankedIfSeen(
  attempt: QuizAttempt,
  paper: ReturnType<typeof markAnswers>,
): Promise<QuizAttempt> {
  if (!attempt.ranked) return attempt;
  const questions = paper.map(({ question }) => question);
  return questions.some(await findSeenKeys(attempt.userId, questions))
    ? { ...attempt, ranked: false, isUnrankedFirst: true }
    : attempt;
}

async function quizGradingWrites(
  attempt: QuizAttempt,
  paper: ReturnType<typeof markAnswers>,
  graded: GradingResult,
) {
  const { userId, quiz, ranked, bank } = attempt;
  const [profile, practice] = await Promise.all([
    ranked ? findProfile(userId) : undefined,
    recordQuizAnswers(userId, { quizId: quiz.id, bank, paper, at: lastAnsweredAt(attempt, graded) }),
  ]);
  const standing = ranked
    ? rankStanding(attempt, quiz, graded, profile?.name || 'Student')
    : [
        closeStanding(
          userId,
          quiz,
          attempt.isUnrankedFirst ? { ...graded, attemptId: attempt.id } : undefined,
        ),
      ];
  return [...standing, ...practice, markCompleted(userId, quiz.id)];
}

type Ending = Pick<GradingResult, 'submittedAt' | 'endedBy'>;

async function gradeQuizAttempt(attempt: QuizAttempt, ending: Ending) {
  const paper = await loadMarkedPaper(attempt);
  const graded = { ...scoreOfPaper(attempt, paper), ...ending };
  const submitted = { ...(await unrankedIfSeen(attempt, paper)), graded };
  return { submitted, writes: await quizGradingWrites(submitted, paper, graded) };
}

async function gradeCertificationAttempt(attempt: AttemptRecord, ending: Ending) {
  const graded = { ...scoreOfPaper(attempt, await loadMarkedPaper(attempt)), ...ending };
  return {
    submitted: { ...attempt, graded },
    writes: await concludeCertification(attempt.userId, attempt.id, graded),
  };
}

/** The marks and all their side effects are one transaction, so only one of two submissions takes effect. */
export async function gradeAndSave(
  attempt: AttemptRecord,
  endedBy: Ending['endedBy'],
): Promise<GradedAttempt> {
  const { deadline, taskId } = attempt;
  const ending: Ending = {
    submittedAt: Math.min(now(), deadline),
    endedBy: now() >= deadline ? 'deadline' : endedBy,
  };
  const { submitted, writes } = await byKind(attempt, {
    quiz: (quiz) => gradeQuizAttempt(quiz, ending),
    certification: (certification) => gradeCertificationAttempt(certification, ending),
    test: (test) => gradeTestAttempt(test, ending),
  });
  await transact([replaceAttempt(submitted), ...(taskId ? [cancelTask(taskId)] : []), ...writes]);
  return submitted;
}

/** Added time is looked up only where it could decide whether an answer counts. */
const withCurrentDeadline = async (attempt: AttemptRecord) =>
  isCandidate(attempt) && (now() >= attempt.deadline || attempt.timing.sections)
    ? withAddedTime(attempt, await findTestState(attempt.test.id))
    : attempt;

async function reopenIfExtended(stored: TestAttempt) {
  const attempt = reopened(stored, await findTestState(stored.test.id), now());
  if (!attempt) return stored;
  await transact([reopenAttempt(attempt)]);
  return { ...attempt, revision: attempt.revision + 1 };
}

/**
 * Grades an expired attempt on read, so nothing depends on the grading task being on time. Likewise it reopens one that
 * has been given more time, unless the caller only wants its result and would rather save the read.
 */
export async function findCurrentAttempt(
  userId: string,
  id: string,
  { reopens = true } = {},
): Promise<AttemptRecord | undefined> {
  const stored = await findAttempt(userId, id);
  if (stored && reopens && mayReopen(stored)) return reopenIfExtended(stored);
  if (!stored || stored.graded) return stored;
  const attempt = await withCurrentDeadline(stored);
  return now() >= closingTime(attempt) ? gradeAndSave(attempt, 'deadline') : attempt;
}

export async function getCurrentAttempt(userId: string, id: string, options?: { reopens: boolean }) {
  const attempt = await findCurrentAttempt(userId, id, options);
  if (!attempt) throw new NotFound('That attempt');
  return attempt;
}
