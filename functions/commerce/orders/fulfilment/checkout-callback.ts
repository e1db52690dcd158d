import { retryOnStaleRead } from '../../../platform/table';
import type { Order } from '../model';
import { isCheckoutSigned } from '../razorpay/signatures';
import { loadOrder } from '../store';
import { recordAttempt } from './record-attempt';
import { refreshOrder } from './refresh';

/** Applies Checkout's report that an order is paid. Returns whether its signature was valid. */
export async function applyCheckoutCallback(order: Order, paymentId: string, signature: string) {
  if (!order.gatewayOrderId || !(await isCheckoutSigned(order.gatewayOrderId, paymentId, signature)))
    return false;
  const { status } = await refreshOrder(order);
  // Razorpay did not answer, but the signature shows that the student must not be asked to pay again.
  if (status === 'created' || status === 'failed') {
    await retryOnStaleRead(async () =>
      recordAttempt(await loadOrder(order.id), { id: paymentId, state: 'authorized' }),
    );
  }
  return true;
}
