import { CHECKOUT_ENDINGS } from '#shared/commerce/orders/checkout';
import { transact } from '../../../platform/table';
import { putLookups } from '../lookups';
import { isSettled, type Order } from '../model';
import { moveOrder } from '../store';
import { type Attempt, findAttempt, putAttempt } from './store';

/** Events arrive in any order, so a payment only moves forward here. A failed one can still be authorised. */
const PROGRESS: Attempt['state'][] = ['failed', 'authorized', 'released'];

function effectOn(order: Order, { id, state, method, reason }: Attempt): Partial<Order> | undefined {
  if (isSettled(order)) return undefined;
  if (state === 'authorized') return { status: 'pending', reason: undefined, paymentId: id, method };
  const awaitsAnother = order.status === 'pending' && order.paymentId !== id;
  return awaitsAnother
    ? undefined
    : { status: 'failed', reason: reason ?? CHECKOUT_ENDINGS.failed, paymentId: undefined, method };
}

/** Returns false if the attempt's state was already known. */
export async function recordAttempt(order: Order, attempt: Attempt, references: string[] = []) {
  const known = await findAttempt(order.id, attempt.id);
  if (known && PROGRESS.indexOf(known.state) >= PROGRESS.indexOf(attempt.state)) return false;
  const changes = effectOn(order, attempt);
  return transact([
    putAttempt(order.id, attempt, known),
    ...putLookups(order, [attempt.id, ...references]),
    ...(changes ? moveOrder(order, changes) : []),
  ]);
}
