import { CHECKOUT_ENDINGS } from '#shared/commerce/orders/checkout';
import { transact } from '../../../platform/table';
import { putLookups } from '../lookups';
import { isSettled, type Order } from '../model';
import { saveOrderAndInvalidate } from '../store';
import { type PaymentAttempt, findPaymentAttempt, putPaymentAttempt } from './store';

/** Events arrive in any order, so a payment only moves forward here. A failed one can still be authorised. */
const STATE_ORDER: PaymentAttempt['state'][] = ['failed', 'authorized', 'released'];

function orderChangesFor(
  order: Order,
  { id, state, method, reason }: PaymentAttempt,
): Partial<Order> | undefined {
  if (isSettled(order)) return undefined;
  if (state === 'authorized') return { status: 'pending', reason: undefined, paymentId: id, method };
  const awaitsAnother = order.status === 'pending' && order.paymentId !== id;
  return awaitsAnother
    ? undefined
    : { status: 'failed', reason: reason ?? CHECKOUT_ENDINGS.failed, paymentId: undefined, method };
}

/** Returns false if the attempt's state was already known. */
export async function recordAttempt(order: Order, attempt: PaymentAttempt, references: string[] = []) {
  const known = await findPaymentAttempt(order.id, attempt.id);
  if (known && STATE_ORDER.indexOf(known.state) >= STATE_ORDER.indexOf(attempt.state)) return false;
  const changes = orderChangesFor(order, attempt);
  return transact([
    putPaymentAttempt(order.id, attempt, known),
    ...putLookups(order, [attempt.id, ...references]),
    ...(changes ? saveOrderAndInvalidate(order, changes) : []),
  ]);
}
