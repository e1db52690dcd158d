import { findCapture, saveCapture } from './fulfilment/store';
import { findRequestsOf } from './reversals/store';

/** The writes that take a payment without an order out of the alerts, unless finance has tried to refund it. */
export async function prepareKeeping(paymentId: string) {
  const [capture, refunds] = await Promise.all([findCapture(paymentId), findRequestsOf(paymentId)]);
  return capture && !capture.orderId && refunds.length === 0 ? [saveCapture(capture, { kept: true })] : [];
}
