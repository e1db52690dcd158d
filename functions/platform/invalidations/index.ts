import type { InvalidationTopic } from '#shared/invalidations';
import { enqueue } from '../tasks/store';

/** Commit with a change, and the student's open pages refetch these topics. */
export const invalidate = (userId: string, ...topics: InvalidationTopic[]) =>
  enqueue('sendHints', { userId, topics });
