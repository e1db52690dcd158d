import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import type { DynamoDBStreamEvent, ScheduledEvent } from 'aws-lambda';
import { SECOND } from '#shared/time';
import { ensureFormat } from '../format';
import { lambda, now, sdkClient, setting } from '../runtime';
import { type TaskKind, WORKER_OF } from './kinds';
import { runTask, type TaskHandler } from './run';
import { findDueTasks, type Task } from './store';

const AT_ONCE = 10;
const TIME_FOR_A_ROUND = 20 * SECOND;

type DueTask = Pick<Task, 'id' | 'kind'>;

const lambdaClient = sdkClient('lambda', LambdaClient);

const handOver = ({ id }: DueTask) =>
  lambdaClient().send(
    new InvokeCommand({
      FunctionName: setting('LONG_TASK_FUNCTION'),
      InvocationType: 'Event',
      Payload: JSON.stringify({ id }),
    }),
  );

function newlyDue({ Records }: DynamoDBStreamEvent): DueTask[] {
  return Records.flatMap(({ dynamodb }) => {
    const { id, kind, dueAt } = dynamodb?.NewImage ?? {};
    return id?.S && Number(dueAt?.N) <= now() ? { id: id.S, kind: kind?.S as TaskKind } : [];
  });
}

async function leftOver() {
  await ensureFormat();
  return findDueTasks();
}

/** Runs new tasks from the table's stream, and polls on a schedule for missed or delayed ones. */
export function taskWorker(handlers: TaskHandler[]) {
  return lambda(async (event: DynamoDBStreamEvent | ScheduledEvent, context) => {
    const batches = 'Records' in event ? [newlyDue(event)] : await leftOver();
    const start = (task: DueTask) =>
      WORKER_OF[task.kind] === 'long'
        ? handOver(task)
        : runTask(task.id, handlers, context.getRemainingTimeInMillis());
    for await (const due of batches) {
      while (due.length > 0) {
        if (context.getRemainingTimeInMillis() <= TIME_FOR_A_ROUND) return;
        await Promise.all(due.splice(0, AT_ONCE).map(start));
      }
    }
  });
}

export const longTaskWorker = (handlers: TaskHandler[]) =>
  lambda(({ id }: { id: string }, context) => runTask(id, handlers, context.getRemainingTimeInMillis()));
