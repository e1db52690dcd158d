import type { Context } from 'aws-lambda';
import { CHECKOUT_ENDINGS } from '#shared/commerce/orders/checkout';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/time';
import { log, now } from '../../../platform/runtime';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { isSettled, type Order } from '../model';
import { findOrdersToCheck, loadOrder, saveOrder } from '../store';
import { syncOrderPayments } from './refresh';

export const FIRST_POLL_DELAY = 2 * MINUTE;
const MAX_POLL_INTERVAL = 6 * HOUR;

/** Razorpay can revive a failed payment for three days, and some of its pages say five. */
const POLL_DURATION = 5 * DAY;

/** Polling lasts longer while Razorpay does not answer, or a wrong key or an outage could hide a payment. */
const UNANSWERED_POLL_DURATION = 60 * DAY;

const CONCURRENCY = 5;
const BATCH_TIME_RESERVE = 15 * SECOND;

/** Polling backs off as an order ages. A webhook is still applied after the last poll. */
function nextPollChanges({ createdAt, quoteUntil, status }: Order, answered: boolean): Partial<Order> {
  if (now() < quoteUntil + (answered ? POLL_DURATION : UNANSWERED_POLL_DURATION)) {
    return {
      checkAt:
        now() + Math.min(MAX_POLL_INTERVAL, Math.max(FIRST_POLL_DELAY, Math.round((now() - createdAt) / 2))),
    };
  }
  return {
    checkAt: undefined,
    ...(status === 'pending' && { status: 'failed', reason: CHECKOUT_ENDINGS.failed }),
  };
}

/** A failed check is rescheduled like any other, so that a few failing orders cannot starve the rest. */
async function pollOrder(due: Order) {
  const report = (error: unknown) =>
    log().error('An open order could not be checked', { orderId: due.id, error });
  const answered = (await syncOrderPayments(due).catch(report)) === true;
  await retryOnStaleRead(async () => {
    const order = await loadOrder(due.id);
    if (!isSettled(order)) await transact([saveOrder(order, nextPollChanges(order, answered))]);
  }).catch(report);
}

/** Finds the payments whose callback and webhooks were all lost. */
export async function sweepOrders(_event: unknown, context: Context) {
  const due = await findOrdersToCheck();
  while (due.length > 0 && context.getRemainingTimeInMillis() > BATCH_TIME_RESERVE) {
    await Promise.all(due.splice(0, CONCURRENCY).map(pollOrder));
  }
}
