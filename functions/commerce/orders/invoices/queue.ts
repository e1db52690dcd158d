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

/** Far longer than a batch takes. After it expires, the next sale's task takes over from a dead holder. */
const LOCK_DURATION = 30 * SECOND;

const QUEUE = 'INVOICE_QUEUE';
const LOCK_KEY = { pk: 'INVOICE_LOCK', sk: 'LOCK' };

const key = ({ id, createdAt }: Order) => ({ pk: QUEUE, sk: `${sortable(createdAt)}#${id}` });

export const addToInvoiceQueue = (order: Order) =>
  put({ ...key(order), type: 'queuedInvoice', orderId: order.id });

export const removeFromInvoiceQueue = (order: Order) => remove(key(order));

/** Oldest first. */
export async function findQueuedOrderIds(limit: number) {
  const { items } = await queryPage<{ orderId: string }>({ pk: QUEUE, limit, ...CONSISTENT });
  return items.map(({ orderId }) => orderId);
}

/** False while another task holds the lock. Re-entrant, so a retried task gets its own lock back. */
export const acquireLock = (holder: string) =>
  transact([
    put(
      { ...LOCK_KEY, type: 'invoiceLock', holder, expiresAt: now() + LOCK_DURATION },
      { if: any(missing(), equals('holder', holder), atMost('expiresAt', now())), orElse: SKIP },
    ),
  ]);

export const releaseLock = (holder: string) =>
  transact([remove(LOCK_KEY, { if: equals('holder', holder), orElse: SKIP })]);
