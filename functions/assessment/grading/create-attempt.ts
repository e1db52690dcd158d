import { randomBytes, randomUUID } from 'node:crypto';
import { HOUR } from '#shared/time';
import { now } from '../../platform/runtime';
import { transact, type Write } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import {
  type AttemptBase,
  type AttemptRecord,
  type CertificationAttemptFields,
  closingTime,
  type QuizAttemptFields,
  type TestAttemptFields,
} from './model';
import { putAttempt } from './store';

/** For the attempts that a student may repeat. */
export const START_RATE_LIMIT = { name: 'quiz-starts', max: 60, window: HOUR };

export type AttemptSetup = Omit<
  AttemptBase,
  'startedAt' | 'deadline' | 'taskId' | 'responses' | 'interruptions' | 'revision'
> &
  (QuizAttemptFields | CertificationAttemptFields | TestAttemptFields);

export const newAttemptId = () => randomBytes(12).toString('hex');

export function enqueueGrading(attempt: AttemptRecord) {
  const { userId, id: attemptId, taskId } = attempt;
  return taskId
    ? [enqueue('gradeAttempt', { userId, attemptId }, { id: taskId, at: closingTime(attempt) })]
    : [];
}

export async function createAttempt(
  setup: AttemptSetup,
  deadlineFrom: (startedAt: number) => number,
  extraWrites: (attempt: AttemptRecord) => Write[],
) {
  const startedAt = now();
  const isGradedAtClose = setup.kind === 'test' && setup.timing.closesAt !== undefined;
  const attempt: AttemptRecord = {
    ...setup,
    startedAt,
    deadline: deadlineFrom(startedAt),
    taskId: isGradedAtClose ? undefined : randomUUID(),
    responses: {},
    interruptions: [],
    revision: 0,
  };
  await transact([putAttempt(attempt), ...enqueueGrading(attempt), ...extraWrites(attempt)]);
  return attempt;
}
