import { HOUR } from '#shared/time';
import { findParameter } from '../../platform/parameters';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { now, setting } from '../../platform/runtime';
import { retryOnStaleRead, StaleRead, transact } from '../../platform/table';
import { type Cap, findPlace } from '../caps';
import { refreshOrder } from './fulfilment/refresh';
import { FIRST_POLL_DELAY } from './fulfilment/sweep';
import { contactsOf, putLookups } from './lookups';
import { isSettled, type Order, type OrderTerms } from './model';
import { newOrder, QUOTE_LIFETIME } from './new-order';
import { PaymentsOff } from './razorpay/errors';
import { createGatewayOrder } from './razorpay/gateway';
import { keyMode } from './razorpay/payment';
import { findOpenOrder, loadOrder, putGatewayId, saveOrder } from './store';

export const NEW_ORDER_LIMIT: RateLimit = { name: 'orders', max: 30, window: HOUR };

/** Clears the last checkout's failure and renews the quote, since the terms were just found unchanged. */
async function resumeOrder(open: Order) {
  const order = await refreshOrder(open);
  const recentlyHeld = order.quoteUntil - QUOTE_LIFETIME + FIRST_POLL_DELAY > now();
  if (isSettled(order) || (recentlyHeld && order.status !== 'failed')) return order;
  const status = order.status === 'failed' ? 'created' : order.status;
  await transact([
    saveOrder(order, {
      status,
      reason: undefined,
      quoteUntil: now() + QUOTE_LIFETIME,
      checkAt: now() + FIRST_POLL_DELAY,
    }),
  ]);
  return loadOrder(order.id);
}

async function findOrCreateOrder(userId: string, terms: OrderTerms) {
  const { sameTerms, replaceWith } = await findOpenOrder(userId, terms);
  if (sameTerms && !isSettled(sameTerms) && sameTerms.quoteUntil > now() && sameTerms.mode === keyMode()) {
    return resumeOrder(sameTerms);
  }
  const order = newOrder(userId, terms);
  await transact([
    saveOrder(order),
    replaceWith(order.id),
    ...putLookups(order, contactsOf(order)),
    consumeRateLimit(NEW_ORDER_LIMIT, userId),
  ]);
  return order;
}

/** Keeps a seat or a coupon's use while the student pays, so that nobody pays for one that has just gone. */
async function holdPlaces(userId: string, caps: Cap[]) {
  const places = await Promise.all(caps.map((cap) => findPlace(userId, cap)));
  // Priced again, the purchase is refused in the words that fit.
  if (places.some(({ isFull }) => isFull)) throw new StaleRead();
  if (places.length > 0) await transact(places.flatMap(({ hold }) => hold));
}

/** Stores our order first and returns Razorpay's id only once stored, so every payment has an order. */
export async function openOrder(userId: string, terms: OrderTerms, caps: Cap[]) {
  if (!setting('RAZORPAY_KEY_ID') || !(await findParameter('razorpay-key-secret'))) throw new PaymentsOff();
  await holdPlaces(userId, caps);
  const opened = await findOrCreateOrder(userId, terms);
  if (opened.gatewayOrderId) return opened;

  const gatewayOrderId = await createGatewayOrder(opened);
  return retryOnStaleRead(async () => {
    const order = await loadOrder(opened.id);
    if (order.gatewayOrderId) return order;
    await transact([
      saveOrder(order, { gatewayOrderId, checkAt: now() + FIRST_POLL_DELAY }),
      putGatewayId(gatewayOrderId, order.id),
    ]);
    return { ...order, gatewayOrderId };
  });
}
