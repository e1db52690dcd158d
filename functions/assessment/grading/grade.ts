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
import { type AttemptRecord, closingTime, type GradingResult, type QuizAttempt } from './model';
import { paperOf } from './selection';
import { closeStanding, rankStanding } from './standing-store';
import { findAttempt, replaceAttempt } from './store';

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
  attempt: AttemptRecord,
  paper: ReturnType<typeof markAnswers>,
): Promise<AttemptRecord> {
  if (attempt.kind !== 'quiz' || !attempt.ranked) return attempt;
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

/** The marks and all their side effects are one transaction, so only one of two submissions takes effect. */
export async function gradeAndSave(attempt: AttemptRecord, endedBy: GradingResult['endedBy']) {
  const paper = await loadMarkedPaper(attempt);
  const graded: GradingResult = {
    ...scoreOfPaper(attempt, paper),
    submittedAt: Math.min(now(), attempt.deadline),
    endedBy: now() >= attempt.deadline ? 'deadline' : endedBy,
  };
  const submitted = { ...(await unrankedIfSeen(attempt, paper)), graded };
  await transact([
    replaceAttempt(submitted),
    cancelTask(attempt.taskId),
    ...(await byKind(submitted, {
      quiz: (taken) => quizGradingWrites(taken, paper, graded),
      certification: ({ userId, id }) => concludeCertification(userId, id, graded),
    })),
  ]);
  return submitted;
}

/** Grades an expired attempt on read, so nothing depends on the grading task being on time. */
export async function findCurrentAttempt(userId: string, id: string): Promise<AttemptRecord | undefined> {
  const attempt = await findAttempt(userId, id);
  return attempt && !attempt.graded && now() >= closingTime(attempt)
    ? gradeAndSave(attempt, 'deadline')
    : attempt;
}

export async function getCurrentAttempt(userId: string, id: string) {
  const attempt = await findCurrentAttempt(userId, id);
  if (!attempt) throw new NotFound('That attempt');
  return attempt;
}
