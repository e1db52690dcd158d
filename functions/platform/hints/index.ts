import type { HintTopic } from '#shared/hints';
import { enqueue } from '../tasks/store';

/** Commit with a change, and the student's open pages refetch these topics. */
export const hint = (userId: string, ...topics: HintTopic[]) => enqueue('sendHints', { userId, topics });
