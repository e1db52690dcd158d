import { randomInt, randomUUID } from 'node:crypto';
import { DAY, toEpochSeconds } from '#shared/time';
import { now } from '../../platform/runtime';
import {
  CONSISTENT,
  exists,
  type Key,
  missing,
  put,
  queryPage,
  remove,
  SKIP,
  sortable,
} from '../../platform/table';
import type { OutgoingMessage } from '../../platform/tasks/kinds';

export interface WaitingMail extends Key {
  userId: string;
  message: OutgoingMessage;
}

/** An announcement adds hundreds of mails a second. */
const SHARDS = 4;

/** Longer than a failed task is likely to wait for an admin's retry. By then its message has expired. */
const MARKER_LIFETIME = 8 * DAY;

/** The outbox is in order of expiry, so a class's reminder overtakes an announcement. */
export const queueMail = (userId: string, message: OutgoingMessage) =>
  put({
    pk: `OUTBOX#${randomInt(SHARDS)}`,
    sk: `${sortable(message.expiresAt)}#${randomUUID()}`,
    type: 'waitingMail',
    userId,
    message,
  });

export async function findWaitingMails(limit: number) {
  const shards = await Promise.all(
    Array.from({ length: SHARDS }, (_, shard) =>
      queryPage<WaitingMail>({ pk: `OUTBOX#${shard}`, limit: Math.ceil(limit / SHARDS), ...CONSISTENT }),
    ),
  );
  return shards.flatMap(({ items }) => items).toSorted((a, b) => a.message.expiresAt - b.message.expiresAt);
}

/** Skipped if another task has taken it. */
export const takeMail = ({ pk, sk }: WaitingMail) => remove({ pk, sk }, { if: exists(), orElse: SKIP });

/** Skipped if this delivery has been begun before. */
export const beginDelivery = (id: string) =>
  put(
    {
      pk: `DELIVERY#${id}`,
      sk: 'BEGUN',
      type: 'begunDelivery',
      ttl: toEpochSeconds(now() + MARKER_LIFETIME),
    },
    { if: missing(), orElse: SKIP },
  );
