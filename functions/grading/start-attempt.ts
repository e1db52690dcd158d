import { randomBytes, randomUUID } from 'node:crypto';
import { gradingApi } from '#shared/api/grading';
import type { Level } from '#shared/assessment/marking';
import { HOUR, MINUTE } from '#shared/time';
import { beginCertification } from '../certificates';
import { requireFuel } from '../learning';
import type { Caller } from '../platform/caller';
import { InvalidInput, NotFound } from '../platform/errors';
import { handle } from '../platform/http/handle';
import { spend } from '../platform/limits';
import { now } from '../platform/runtime';
import { transact, type Write } from '../platform/table';
import { enqueue } from '../platform/tasks/store';
import { loadBank, servesLevel } from '../questions';
import { drawFrom } from './draw';
import { findCurrentAttempt } from './grade';
import { AlreadyAttempted, type AttemptRecord, closingTime } from './model';
import { getPublishedQuiz } from './quiz';
import { findStandings, openStanding } from './standing-store';
import { putAttempt } from './store';
import { attemptView } from './views';

const QUIZ_STARTS = { name: 'quiz-starts', max: 60, window: HOUR };

type Setting = Omit<
  AttemptRecord,
  'startedAt' | 'deadline' | 'taskId' | 'responses' | 'interruptions' | 'revision'
>;

async function open(setting: Setting, minutes: number, alongside: (attempt: AttemptRecord) => Write[]) {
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

async function startQuiz(user: Caller, quizId: string, level: Level): Promise<AttemptRecord> {
  const [quiz, [standing]] = await Promise.all([
    getPublishedQuiz(quizId),
    findStandings(user.id, [{ id: quizId, level }]),
  ]);
  const earlier =
    standing?.openAttempt && (await findCurrentAttempt(user.id, standing.openAttempt.attemptId));
  if (earlier && !earlier.graded) return earlier;

  requireFuel(quiz, { user, now: now() });
  const rules = quiz.levels.find((each) => each.level === level);
  if (!rules) throw new NotFound(`Level ${level} of that quiz`);
  const taken = { id: quizId, path: quiz.path, level };
  const setting = {
    id: randomBytes(12).toString('hex'),
    userId: user.id,
    title: quiz.name,
    course: quiz.course,
    quiz: taken,
    ranked: !standing?.first && !earlier?.ranked,
    marking: rules.marking,
    bank: quiz.bank,
    draw: drawFrom(await loadBank(quiz.bank), { ...quiz.settings, ...rules }, (question) =>
      servesLevel(question, level),
    ),
  };
  return open(setting, rules.minutes, (attempt) => [
    openStanding(attempt, taken, standing),
    spend(QUIZ_STARTS, user.id),
  ]);
}

async function startTest(userId: string, id: string, name?: string) {
  const earlier = await findCurrentAttempt(userId, id);
  if (earlier?.graded) throw new AlreadyAttempted();
  if (earlier) return earlier;

  const { course, terms, holder, writes } = await beginCertification(userId, id, name);
  const draw = drawFrom(await loadBank(terms.bank), terms);
  const setting = {
    id,
    userId,
    title: course.name,
    course,
    holder,
    marking: 'plain' as const,
    bank: terms.bank,
    draw,
  };
  return open(setting, terms.minutes, () => writes);
}

export const startAttempt = handle(gradingApi.startAttempt, async ({ user, input }) => {
  const { quizId, level, certificationId, name } = input;
  if (quizId && !certificationId) return attemptView(await startQuiz(user, quizId, level));
  if (certificationId && !quizId) return attemptView(await startTest(user.id, certificationId, name));
  throw new InvalidInput('Give either a quizId or a certificationId.');
});
