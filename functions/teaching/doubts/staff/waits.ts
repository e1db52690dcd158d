import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { handle } from '../../../platform/http/handle';
import { listCachedBatches } from '../../batches';
import { firstAnswerOf } from '../model';
import { loadRouting } from '../routing';
import { type CountedQueue, findQueued, listQueues } from '../store';
import { listSubjects } from './teachers';

const SAMPLE_SIZE = 50;

/** The queues in which a doubt waits, each with the start of its longest wait. */
export async function withOldest(queues: CountedQueue[]) {
  const found = await Promise.all(
    queues
      .filter(({ waiting }) => waiting > 0)
      .map(async (queue) => {
        const [oldest] = (await findQueued('waiting', [queue], { limit: 1 })).items;
        return oldest ? { ...queue, oldestSince: oldest.since } : [];
      }),
  );
  return found.flat().toSorted((a, b) => a.oldestSince - b.oldestSince);
}

async function findMedianWait() {
  const pages = await Promise.all(
    (['answered', 'closed'] as const).map((status) => findQueued(status, 'all', { limit: SAMPLE_SIZE })),
  );
  const waits = pages
    .flatMap(({ items }) => items)
    .flatMap((doubt) => {
      const answeredAt = firstAnswerOf(doubt)?.sentAt;
      return answeredAt ? { answeredAt, wait: answeredAt - doubt.messages[0].sentAt } : [];
    })
    .toSorted((a, b) => b.answeredAt - a.answeredAt)
    .slice(0, SAMPLE_SIZE)
    .map(({ wait }) => wait)
    .toSorted((a, b) => a - b);
  return waits[Math.floor(waits.length / 2)];
}

export const getWaits = handle(doubtsStaffApi.getWaits, async () => {
  const all = await listQueues();
  if (all.length === 0) return { isInUse: false, queues: [] };
  const [queues, medianWait, routing, courses, batches] = await Promise.all([
    withOldest(all),
    findMedianWait(),
    loadRouting(),
    listSubjects(),
    listCachedBatches(),
  ]);
  return {
    isInUse: true,
    medianWait,
    queues: queues.map((queue) => ({
      ...queue,
      courseName: courses.find(({ id }) => id === queue.courseId)?.name ?? 'A withdrawn course',
      batchName: batches.find(({ id }) => id === queue.batchId)?.name,
      hasTeacher: routing.teachersOf(queue).length > 0,
    })),
  };
});
