import { randomBytes } from 'node:crypto';
import { HOUR } from '#shared/time';
import { type Limit, spend } from '../../platform/limits';
import { findParameter } from '../../platform/parameters';
import { now, setting } from '../../platform/runtime';
import { rereading, transact } from '../../platform/table';
import { refreshed } from './fulfilment/refresh';
import { FIRST_CHECK } from './fulfilment/sweep';
import { contactsOf, putLookups } from './lookups';
import { isSettled, type Order, type Terms } from './model';
import { PaymentsOff } from './razorpay/errors';
import { openGatewayOrder } from './razorpay/gateway';
import { keyMode } from './razorpay/payment';
import { findOpenOrder, loadOrder, putGatewayId, saveOrder } from './store';

const QUOTE_HOLDS = HOUR;
export const NEW_ORDERS: Limit = { name: 'orders', max: 30, window: HOUR };

export const orderIdOf = (bytes: Buffer) => `ORD${bytes.toString('hex', 0, 8).toUpperCase()}`;

export const newOrder = (userId: string, terms: Terms): Order => ({
  ...terms,
  id: orderIdOf(randomBytes(8)),
  userId,
  stage: setting('STAGE'),
  mode: keyMode(),
  version: 0,
  status: 'created',
  createdAt: now(),
  updatedAt: now(),
  quoteUntil: now() + QUOTE_HOLDS,
});

/** Clears the last checkout's failure and renews the quote, since the terms were just found unchanged. */
async function resume(open: Order) {
  const order = await refreshed(open);
  const recentlyHeld = order.quoteUntil - QUOTE_HOLDS + FIRST_CHECK > now();
  if (isSettled(order) || (recentlyHeld && order.status !== 'failed')) return order;
  const status = order.status === 'failed' ? 'created' : order.status;
  await transact([
    saveOrder(order, {
      status,
      reason: undefined,
      quoteUntil: now() + QUOTE_HOLDS,
      checkAt: now() + FIRST_CHECK,
    }),
  ]);
  return loadOrder(order.id);
}

async function findOrMake(userId: string, terms: Terms) {
  const { sameTerms, replaceWith } = await findOpenOrder(userId, terms);
  if (sameTerms && !isSettled(sameTerms) && sameTerms.quoteUntil > now() && sameTerms.mode === keyMode()) {
    return resume(sameTerms);
  }
  const order = newOrder(userId, terms);
  await transact([
    saveOrder(order),
    replaceWith(order.id),
    ...putLookups(order, contactsOf(order)),
    spend(NEW_ORDERS, userId),
  ]);
  return order;
}

/** Stores our order first and returns Razorpay's id only once stored, so every payment has an order. */
export async function openOrder(userId: string, terms: Terms) {
  if (!setting('RAZORPAY_KEY_ID') || !(await findParameter('razorpay-key-secret'))) throw new PaymentsOff();
  const opened = await findOrMake(userId, terms);
  if (opened.gatewayOrderId) return opened;

  const gatewayOrderId = await openGatewayOrder(opened);
  return rereading(async () => {
    const order = await loadOrder(opened.id);
    if (order.gatewayOrderId) return order;
    await transact([
      saveOrder(order, { gatewayOrderId, checkAt: now() + FIRST_CHECK }),
      putGatewayId(gatewayOrderId, order.id),
    ]);
    return { ...order, gatewayOrderId };
  });
}
