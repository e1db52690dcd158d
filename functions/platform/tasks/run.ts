import { HOUR, MINUTE, SECOND } from '#shared/time';
import { scrubText } from '../log-scrubbing';
import { reportCount } from '../metrics';
import { log, now } from '../runtime';
import { retryOnAnyError, retryOnStaleRead, transact } from '../table';
import type { TaskKind, TaskPayloads } from './kinds';
import { findTask, completeTask, markTaskFailed, postponeTask, takeLease, type Task } from './store';

export const MAX_TASK_ATTEMPTS = 8;

const MAX_ERROR_LENGTH = 500;

interface TaskRun<Payload> {
  payload: Payload;
}

export interface TaskHandler {
  kind: TaskKind;
  run: (run: TaskRun<unknown>) => Promise<unknown>;
  onGivingUp?: (payload: unknown) => Promise<unknown>;
}

/** Binds a task kind to its handler, which must be idempotent. `onGivingUp` runs after the last failure. */
export const onTask = <Kind extends TaskKind>(
  kind: Kind,
  run: (run: TaskRun<TaskPayloads[Kind]>) => Promise<unknown>,
  onGivingUp?: (payload: TaskPayloads[Kind]) => Promise<unknown>,
) => ({ kind, run, onGivingUp }) as TaskHandler;

async function recordFailure(task: Task, reason: string, handler?: TaskHandler) {
  const lastError = scrubText(reason).slice(0, MAX_ERROR_LENGTH);
  if (task.attempts < MAX_TASK_ATTEMPTS) {
    const wait = Math.min(HOUR, 30 * SECOND * 2 ** (task.attempts - 1));
    await transact([postponeTask(task, now() + wait, lastError)]);
    return;
  }
  // The task must still be marked as failed for the admin, even if this callback throws.
  await retryOnStaleRead(async () => handler?.onGivingUp?.(task.payload)).catch((error: unknown) =>
    log().error('A failed task could not be marked so', { id: task.id, error }),
  );
  if (await transact([markTaskFailed(task, lastError)])) reportCount('FailedTasks', 1);
}

/** Runs a task if it is due and not leased. The lease outlasts the worker's remaining `timeLeft`. */
export async function runTask(id: string, handlers: TaskHandler[], timeLeft: number) {
  const waiting = await retryOnAnyError(() => findTask(id));
  if (!waiting) return;
  const lease = takeLease(waiting, now() + timeLeft + MINUTE);
  if (!(await retryOnAnyError(() => transact([lease])))) return;

  const task = { ...waiting, attempts: waiting.attempts + 1 };
  const handler = handlers.find(({ kind }) => kind === task.kind);
  // A killed worker records no failure, so its exhausted attempts are noticed only here.
  if (task.attempts > MAX_TASK_ATTEMPTS)
    return recordFailure(task, 'The task ran out of time or memory.', handler);
  try {
    if (!handler) throw new Error(`This worker has no handler for ${task.kind}.`);
    await retryOnStaleRead(() => handler.run({ payload: task.payload }));
    await transact([completeTask(task)]);
  } catch (error) {
    log().warn('A task failed', { id, kind: task.kind, attempts: task.attempts, error });
    await recordFailure(task, String(error), handler);
  }
}
