import { createHash } from 'node:crypto';
import type { NewOrder } from '#shared/commerce/orders/api';
import { MINUTE } from '#shared/time';
import { consumeRateLimit } from '../../platform/rate-limits';
import { now } from '../../platform/runtime';
import { StaleRead, transact } from '../../platform/table';
import { prepareGrant } from './fulfilment/grant';
import { contactsOf, putLookups } from './lookups';
import type { OrderTerms } from './model';
import { newOrder, orderIdOf } from './new-order';
import { NEW_ORDER_LIMIT } from './open-order';
import { findOpenOrder, findOrder, loadOrder } from './store';

/** Without a request id, the same purchase within this time is treated as a retry after a lost response. */
const RETRY_WINDOW = 10 * MINUTE;

/** The order id derives from the request id, so the order itself is the idempotency marker. */
const requestedIdOf = (userId: string, { requestId, planId }: NewOrder) =>
  requestId && orderIdOf(createHash('sha256').update([userId, requestId, planId].join()).digest());

/** The free order that an earlier attempt of this request created. */
export async function findRequestedOrder(userId: string, request: NewOrder) {
  const id = requestedIdOf(userId, request);
  return id ? findOrder(id) : undefined;
}

export async function grantFreeOrder(userId: string, terms: OrderTerms, request: NewOrder) {
  const requestedId = requestedIdOf(userId, request);
  const order = { ...newOrder(userId, terms), ...(requestedId && { id: requestedId }) };
  const { sameTerms, replaceWith } = await findOpenOrder(userId, terms);
  const grant = await prepareGrant(order, { paidAt: now() });
  // Priced again, the purchase is refused in the words that fit.
  if (grant.objection || grant.alreadyHeld) throw new StaleRead();
  if (!requestedId && sameTerms && sameTerms.createdAt + RETRY_WINDOW > now()) return sameTerms;

  await transact([
    ...grant.writes,
    replaceWith(order.id),
    ...putLookups(order, contactsOf(order)),
    consumeRateLimit(NEW_ORDER_LIMIT, userId),
  ]);
  return loadOrder(order.id);
}
