import { randomBytes, randomUUID } from 'node:crypto';
import { gradingApi } from '#shared/assessment/grading/api';
import { type Level, LEVELS } from '#shared/assessment/grading/marking';
import { HOUR, MINUTE } from '#shared/time';
import { requireFuel } from '../../learning/items';
import { findSeenKeys } from '../../learning/revision';
import type { Caller } from '../../platform/caller';
import { InvalidInput, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { consumeRateLimit } from '../../platform/rate-limits';
import { now } from '../../platform/runtime';
import { transact, type Write } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { beginCertification } from '../certificates';
import { loadBank } from '../questions';
import { findCurrentAttempt } from './grade';
import {
  AlreadyAttempted,
  type CertificationAttemptFields,
  type QuizAttemptFields,
  type AttemptBase,
  type AttemptRecord,
  closingTime,
  isFirstAttempt,
} from './model';
import { getPublishedQuiz } from './quiz';
import { selectQuestions, selectedQuestions } from './selection';
import { findStandings, openStanding, type QuizStanding } from './standing-store';
import { putAttempt } from './store';
import { attemptView } from './views';

const QUIZ_START_RATE_LIMIT = { name: 'quiz-starts', max: 60, window: HOUR };

type Quiz = Awaited<ReturnType<typeof getPublishedQuiz>>;

type AttemptSetup = Omit<
  AttemptBase,
  'startedAt' | 'deadline' | 'taskId' | 'responses' | 'interruptions' | 'revision'
> &
  (QuizAttemptFields | CertificationAttemptFields);

async function createAttempt(
  setting: AttemptSetup,
  minutes: number,
  alongside: (attempt: AttemptRecord) => Write[],
) {
  const startedAt = now();
  const attempt: AttemptRecord = {
    ...setting,
    startedAt,
    deadline: startedAt + minutes * MINUTE,
    taskId: randomUUID(),
    responses: {},
    interruptions: [],
    revision: 0,
  };
  const { userId, id: attemptId, taskId } = attempt;
  await transact([
    putAttempt(attempt),
    enqueue('gradeAttempt', { userId, attemptId }, { id: taskId, at: closingTime(attempt) }),
    ...alongside(attempt),
  ]);
  return attempt;
}

async function openAttemptOf(userId: string, standing?: QuizStanding) {
  return standing?.openAttempt && findCurrentAttempt(userId, standing.openAttempt.attemptId);
}

/**
 * Prefers unseen questions. Of those, any in the other level's open attempt come last, as its result will
 * show their answer keys.
 */
async function selectUnseenFirst(
  userId: string,
  quiz: Quiz,
  rules: Quiz['levels'][number],
  other?: AttemptRecord,
) {
  const bank = await loadBank(quiz.bank);
  const hasSeen = await findSeenKeys(userId, bank);
  const taken = new Set(
    other ? selectedQuestions(other.draw, await loadBank(other.bank)).map(({ id }) => id) : [],
  );
  const draw = selectQuestions(
    bank,
    { ...quiz.settings, ...rules },
    {
      isEligible: (question) => quiz.mayAsk(question, rules.level),
      priorityOf: (question) => (hasSeen(question) ? 2 : Number(!!other && taken.has(question.id))),
    },
  );
  return { draw, isUnseen: !selectedQuestions(draw, bank).some(hasSeen) };
}

async function startQuiz(user: Caller, quizId: string, level: Level): Promise<AttemptRecord> {
  const levels = [level, ...LEVELS.filter((each) => each !== level)].map((each) => ({
    id: quizId,
    level: each,
  }));
  const [quiz, [standing, otherStanding]] = await Promise.all([
    getPublishedQuiz(quizId),
    findStandings(user.id, levels),
  ]);
  const earlier = await openAttemptOf(user.id, standing);
  if (earlier && !earlier.graded) return earlier;

  requireFuel(quiz, { user, now: now() });
  const rules = quiz.levels.find((each) => each.level === level);
  if (!rules) throw new NotFound(`Level ${level} of that quiz`);
  const { draw, isUnseen } = await selectUnseenFirst(
    user.id,
    quiz,
    rules,
    await openAttemptOf(user.id, otherStanding),
  );
  const comesFirst = !standing?.first && !(earlier && isFirstAttempt(earlier));
  const taken = { id: quizId, path: quiz.path, level };
  const setting: AttemptSetup = {
    kind: 'quiz',
    id: randomBytes(12).toString('hex'),
    userId: user.id,
    title: quiz.name,
    course: quiz.course,
    quiz: taken,
    ranked: comesFirst && isUnseen,
    isUnrankedFirst: (comesFirst && !isUnseen) || undefined,
    marking: rules.marking,
    bank: quiz.bank,
    draw,
  };
  return createAttempt(setting, rules.minutes, (attempt) => [
    openStanding(attempt, taken, standing),
    consumeRateLimit(QUIZ_START_RATE_LIMIT, user.id),
  ]);
}

async function startCertificationTest(userId: string, id: string, name?: string) {
  const earlier = await findCurrentAttempt(userId, id);
  if (earlier?.graded) throw new AlreadyAttempted();
  if (earlier) return earlier;

  const { course, terms, holder, writes } = await beginCertification(userId, id, name);
  const draw = selectQuestions(await loadBank(terms.bank), terms);
  const setting: AttemptSetup = {
    kind: 'certification',
    id,
    userId,
    title: course.name,
    course,
    holder,
    marking: 'plain',
    bank: terms.bank,
    draw,
  };
  return createAttempt(setting, terms.minutes, () => writes);
}

export const startAttempt = handle(gradingApi.startAttempt, async ({ user, input }) => {
  const { quizId, level, certificationId, name } = input;
  if (quizId && !certificationId) return attemptView(await startQuiz(user, quizId, level));
  if (certificationId && !quizId)
    return attemptView(await startCertificationTest(user.id, certificationId, name));
  throw new InvalidInput('Give either a quizId or a certificationId.');
});
