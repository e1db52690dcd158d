import { gradingApi } from '#shared/assessment/grading/api';
import { type Level, LEVELS } from '#shared/assessment/grading/marking';
import { msg } from '#shared/text/messages';
import { MINUTE } from '#shared/time';
import { requireAccess } from '../../learning/items';
import { findSeenKeys } from '../../learning/revision';
import type { Caller } from '../../platform/caller';
import { InvalidInput, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { consumeRateLimit } from '../../platform/rate-limits';
import { now } from '../../platform/runtime';
import { recordVisit, requireOpened } from '../../teaching/batches';
import { beginCertification } from '../certificates';
import { loadBank } from '../questions';
import { type AttemptSetup, createAttempt, newAttemptId, START_RATE_LIMIT } from './create-attempt';
import { findCurrentAttempt } from './grade';
import { AlreadyAttempted, type AttemptRecord, isFirstAttempt } from './model';
import { getPublishedQuiz } from './quiz';
import { selectQuestions, selectedQuestions } from './selection';
import { findStandings, openStanding, type QuizStanding } from './standing-store';
import { startTest } from './tests/start';
import { attemptView } from './views';

type Quiz = Awaited<ReturnType<typeof getPublishedQuiz>>;

const after = (minutes: number) => (startedAt: number) => startedAt + minutes * MINUTE;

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

  const visit = { user, now: now() };
  requireAccess(quiz, visit);
  await requireOpened(quizId, visit);
  await recordVisit(quizId, visit);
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
    id: newAttemptId(),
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
  return createAttempt(setting, after(rules.minutes), (attempt) => [
    openStanding(attempt, taken, standing),
    consumeRateLimit(START_RATE_LIMIT, user.id),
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
  return createAttempt(setting, after(terms.minutes), () => writes);
}

export const startAttempt = handle(gradingApi.startAttempt, async ({ user, input }) => {
  const { quizId, level, certificationId, name, testId } = input;
  if ([quizId, certificationId, testId].filter(Boolean).length === 1) {
    if (quizId) return attemptView(await startQuiz(user, quizId, level));
    if (testId) return attemptView(await startTest(user, testId));
    if (certificationId) return attemptView(await startCertificationTest(user.id, certificationId, name));
  }
  throw new InvalidInput(msg('Give one of quizId, certificationId and testId.'));
});
