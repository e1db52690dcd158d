import type { SupportMessage } from '#shared/community/support/api';
import type { ThreadStatus } from '#shared/community/support/rules';

const PREVIEW_LENGTH = 120;
const MAX_RECENT_IDS = 20;

export interface Thread {
  userId: string;
  status: ThreadStatus;
  last: Omit<SupportMessage, 'image'>;
  waitingSince?: number;
  /** The client-generated ids of the latest messages, used to detect a retried request. */
  recentIds: string[];
  /** Optimistic lock, so that no two messages get the same number. */
  version: number;
}

/** The folder, under `media/`, that holds a thread's images. */
export const imageFolderOf = (userId: string) => `support/${userId}`;

export const nextMessageNumber = (thread?: Thread) => (thread?.last.number ?? 0) + 1;

/** A student's message opens the thread and marks it as waiting. A staff reply ends the wait. */
export function withMessage(
  userId: string,
  thread: Thread | undefined,
  id: string,
  message: SupportMessage,
): Thread {
  const { number, from, text, sentAt } = message;
  const fromStudent = from === 'student';
  return {
    userId,
    status: fromStudent || !thread ? 'open' : thread.status,
    last: { number, from, text: Array.from(text).slice(0, PREVIEW_LENGTH).join(''), sentAt },
    waitingSince: fromStudent ? (thread?.waitingSince ?? sentAt) : undefined,
    recentIds: [id, ...(thread?.recentIds ?? [])].slice(0, MAX_RECENT_IDS),
    version: (thread?.version ?? 0) + 1,
  };
}

export function withStatus(thread: Thread, status: ThreadStatus): Thread {
  const { last, version } = thread;
  const waits = status === 'open' && last.from === 'student';
  return { ...thread, status, waitingSince: waits ? last.sentAt : undefined, version: version + 1 };
}
