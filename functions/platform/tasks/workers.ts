import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import type { DynamoDBStreamEvent, ScheduledEvent } from 'aws-lambda';
import { SECOND } from '#shared/time';
import { ensureFormat } from '../format';
import { lambda, now, sdkClient, setting } from '../runtime';
import { retryOnAnyError } from '../table';
import { type TaskKind, WORKER_OF } from './kinds';
import { runTask, type TaskHandler } from './run';
import { findDueTasks, type Task } from './store';

const CONCURRENCY = 10;
const BATCH_TIME_RESERVE = 20 * SECOND;

type DueTask = Pick<Task, 'id' | 'kind'>;

const lambdaClient = sdkClient('lambda', LambdaClient);

const invokeLongTaskWorker = ({ id }: DueTask) =>
  lambdaClient().send(
    new InvokeCommand({
      FunctionName: setting('LONG_TASK_FUNCTION'),
      InvocationType: 'Event',
      Payload: JSON.stringify({ id }),
    }),
  );

function dueTasksInStream({ Records }: DynamoDBStreamEvent): DueTask[] {
  return Records.flatMap(({ dynamodb }) => {
    const { id, kind, dueAt } = dynamodb?.NewImage ?? {};
    return id?.S && Number(dueAt?.N) <= now() ? { id: id.S, kind: kind?.S as TaskKind } : [];
  });
}

async function pollDueTasks() {
  await retryOnAnyError(ensureFormat);
  return findDueTasks();
}

/** Runs new tasks from the table's stream, and polls on a schedule for missed or delayed ones. */
export function taskWorker(handlers: TaskHandler[]) {
  return lambda(async (event: DynamoDBStreamEvent | ScheduledEvent, context) => {
    const batches = 'Records' in event ? [dueTasksInStream(event)] : await pollDueTasks();
    const start = (task: DueTask) =>
      WORKER_OF[task.kind] === 'long'
        ? invokeLongTaskWorker(task)
        : runTask(task.id, handlers, context.getRemainingTimeInMillis());
    for await (const due of batches) {
      while (due.length > 0) {
        if (context.getRemainingTimeInMillis() <= BATCH_TIME_RESERVE) return;
        await Promise.all(due.splice(0, CONCURRENCY).map(start));
      }
    }
  });
}

export const longTaskWorker = (handlers: TaskHandler[]) =>
  lambda(({ id }: { id: string }, context) => runTask(id, handlers, context.getRemainingTimeInMillis()));
