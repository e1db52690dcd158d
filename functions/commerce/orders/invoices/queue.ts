import { SECOND } from '#shared/time';
import { now } from '../../../platform/runtime';
import {
  any,
  atMost,
  CONSISTENT,
  equals,
  missing,
  put,
  queryPage,
  remove,
  SKIP,
  sortable,
  transact,
} from '../../../platform/table';
import type { Order } from '../model';

/** Far longer than a batch takes. After it, the next sale's task replaces a writer that has died. */
const LOCK_DURATION = 30 * SECOND;

const QUEUE = 'INVOICE_QUEUE';
const LOCK_KEY = { pk: 'INVOICE_LOCK', sk: 'LOCK' };

const key = ({ id, createdAt }: Order) => ({ pk: QUEUE, sk: `${sortable(createdAt)}#${id}` });

export const addToQueue = (order: Order) => put({ ...key(order), type: 'queuedInvoice', orderId: order.id });

export const removeFromQueue = (order: Order) => remove(key(order));

/** The oldest first. */
export async function findQueuedOrderIds(limit: number) {
  const { items } = await queryPage<{ orderId: string }>({ pk: QUEUE, limit, ...CONSISTENT });
  return items.map(({ orderId }) => orderId);
}

/** False while someone else holds it. A task that is run again gets its own lock back. */
export const acquireLock = (holder: string) =>
  transact([
    put(
      { ...LOCK_KEY, type: 'invoiceLock', holder, expiresAt: now() + LOCK_DURATION },
      { if: any(missing(), equals('holder', holder), atMost('expiresAt', now())), orElse: SKIP },
    ),
  ]);

export const releaseLock = (holder: string) =>
  transact([remove(LOCK_KEY, { if: equals('holder', holder), orElse: SKIP })]);
