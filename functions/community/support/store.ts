import type { SupportMessage } from '#shared/community/support/api';
import type { ThreadStatus } from '#shared/community/support/rules';
import { MINUTE, toEpochSeconds } from '#shared/time';
import { retryIfChanged } from '../../platform/revisions';
import { now } from '../../platform/runtime';
import { getItem, put, queryPage, sortable } from '../../platform/table';
import type { Thread } from './model';

const PAGE_SIZE = 30;
const MESSAGE = 'SUPPORT_MESSAGE#';
const WATCHERS = 'SUPPORT#watchers';
const WATCH_TIME = 5 * MINUTE;

/** Each watcher adds a write to a message's transaction. Any others see the message when they poll. */
const MAX_WATCHERS = 20;

const threadKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'SUPPORT_THREAD' });
const inbox = (status: ThreadStatus) => `SUPPORT#${status}`;

export const findThread = (userId: string) => getItem<Thread>(threadKey(userId), { consistent: true });

export function putThread(thread: Thread) {
  const { userId, status, waitingSince, last, version } = thread;
  // Threads that await a reply sort before answered ones.
  const gsi1sk = waitingSince ? `0#${sortable(waitingSince)}` : `1#${sortable(last.sentAt)}`;
  return put(
    { ...thread, ...threadKey(userId), type: 'supportThread', gsi1pk: inbox(status), gsi1sk },
    retryIfChanged('version', version - 1),
  );
}

export const findThreads = (status: ThreadStatus, cursor?: string) =>
  queryPage<Thread>({
    index: 'gsi1',
    pk: inbox(status),
    descending: status === 'closed',
    limit: PAGE_SIZE,
    cursor,
  });

export const putMessage = (userId: string, message: SupportMessage) =>
  put({ pk: `USER#${userId}`, sk: MESSAGE + sortable(message.number), type: 'supportMessage', ...message });

export const findMessages = (userId: string, cursor?: string) =>
  queryPage<SupportMessage>({
    pk: `USER#${userId}`,
    prefix: MESSAGE,
    descending: true,
    consistent: true,
    limit: PAGE_SIZE,
    cursor,
  });

/** Records that a member of staff has the inbox open. */
export function markWatching(userId: string) {
  const until = now() + WATCH_TIME;
  return put({
    pk: `USER#${userId}`,
    sk: 'SUPPORT_WATCH',
    type: 'supportWatch',
    gsi1pk: WATCHERS,
    gsi1sk: sortable(until),
    userId,
    until,
    ttl: toEpochSeconds(until),
  });
}

export async function findWatchers() {
  const { items } = await queryPage<{ userId: string; until: number }>({
    index: 'gsi1',
    pk: WATCHERS,
    descending: true,
    limit: MAX_WATCHERS,
  });
  return items.filter(({ until }) => until > now()).map(({ userId }) => userId);
}
