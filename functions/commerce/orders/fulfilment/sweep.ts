import type { Context } from 'aws-lambda';
import { CHECKOUT_ENDINGS } from '#shared/commerce/orders/checkout';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/time';
import { log, now } from '../../../platform/runtime';
import { rereading, transact } from '../../../platform/table';
import { isSettled, type Order } from '../model';
import { findOrdersToCheck, loadOrder, saveOrder } from '../store';
import { catchUp } from './refresh';

export const FIRST_CHECK = 2 * MINUTE;
const LONGEST_WAIT = 6 * HOUR;

/** Razorpay can revive a failed payment for three days, and some of its pages say five. */
const WATCHED_FOR = 5 * DAY;

/** Polling lasts longer while Razorpay does not answer, or a wrong key or an outage could hide a payment. */
const WATCHED_UNANSWERED_FOR = 60 * DAY;

const AT_ONCE = 5;
const TIME_FOR_A_ROUND = 15 * SECOND;

/** Polling backs off as an order ages. A webhook is still applied after the last poll. */
function afterCheck({ createdAt, quoteUntil, status }: Order, answered: boolean): Partial<Order> {
  if (now() < quoteUntil + (answered ? WATCHED_FOR : WATCHED_UNANSWERED_FOR)) {
    return {
      checkAt: now() + Math.min(LONGEST_WAIT, Math.max(FIRST_CHECK, Math.round((now() - createdAt) / 2))),
    };
  }
  return {
    checkAt: undefined,
    ...(status === 'pending' && { status: 'failed', reason: CHECKOUT_ENDINGS.failed }),
  };
}

/** A failed check is rescheduled like any other, so that a few failing orders cannot starve the rest. */
async function check(due: Order) {
  const report = (error: unknown) =>
    log().error('An open order could not be checked', { orderId: due.id, error });
  const answered = (await catchUp(due).catch(report)) === true;
  await rereading(async () => {
    const order = await loadOrder(due.id);
    if (!isSettled(order)) await transact([saveOrder(order, afterCheck(order, answered))]);
  }).catch(report);
}

/** Finds the payments whose callback and webhooks were all lost. */
export async function sweepOrders(_event: unknown, context: Context) {
  const due = await findOrdersToCheck();
  while (due.length > 0 && context.getRemainingTimeInMillis() > TIME_FOR_A_ROUND) {
    await Promise.all(due.splice(0, AT_ONCE).map(check));
  }
}
