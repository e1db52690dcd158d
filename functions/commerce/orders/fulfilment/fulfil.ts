import { resultPath } from '#shared/commerce/orders/checkout';
import { msg } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { notifyAndMail } from '../../../community/notifications';
import { now, setting } from '../../../platform/runtime';
import { retryOnStaleRead, transact, type Write } from '../../../platform/table';
import { putLookups } from '../lookups';
import type { Order } from '../model';
import {
  customerFeeOf,
  type GatewayPayment,
  isCaptured,
  isStaleTest,
  keyMode,
  referencesOf,
} from '../razorpay/payment';
import { findByGatewayId, saveOrderAndInvalidate, saveOrder } from '../store';
import { prepareGrant } from './grant';
import { explainParkReason, type ParkReason, findParkReason } from './park-reasons';
import { recordAttempt } from './record-attempt';
import { type Capture, findCapture, saveCapture } from './store';

export type FulfilmentOutcome = 'applied' | 'duplicate' | 'parked' | 'ignored';

const ATTEMPT_STATES = { failed: 'failed', authorized: 'authorized', refunded: 'released' } as const;

export const captureOf = (payment: GatewayPayment, capturedAt: number, order?: Order): Capture => ({
  id: payment.id,
  mode: order?.mode ?? keyMode(),
  gatewayOrderId: payment.order_id ?? undefined,
  orderId: order?.id,
  userId: order?.userId,
  amount: payment.amount,
  currency: payment.currency,
  method: payment.method ?? undefined,
  wallet: payment.wallet ?? undefined,
  fee: payment.fee ?? undefined,
  tax: payment.tax ?? undefined,
  reference: referencesOf(payment)[0],
  capturedAt,
  granted: false,
  version: 0,
});

/** The payer may have given Razorpay another e-mail or number than the order's. */
export const lookupsOf = (payment: GatewayPayment, capture: Capture, order?: Order) =>
  putLookups(order ?? { id: capture.id, createdAt: capture.capturedAt }, [
    payment.id,
    payment.email,
    payment.contact,
    ...referencesOf(payment),
  ]);

function parkPayment(order: Order, capture: Capture, flag: ParkReason) {
  const reason = explainParkReason(flag, order);
  const notice = {
    kind: 'payment' as const,
    title: isStaleTest(order) ? msg('Your test payment bought nothing') : msg('Your payment is on hold'),
    body: reason,
    path: resultPath(order.id),
  };
  const parkedIds = [...(order.parkedIds ?? []), capture.id];
  const parked = {
    status: 'parked',
    reason,
    paymentId: capture.id,
    method: capture.method,
    checkAt: undefined,
    returned: undefined,
    parkedIds,
  } as const;
  return [
    saveCapture(capture, { flag }),
    ...(order.status === 'paid' ? [saveOrder(order, { parkedIds })] : saveOrderAndInvalidate(order, parked)),
    ...(order.erased ? [] : notifyAndMail(order.userId, notice, msg('See your order'))),
  ];
}

async function recordCapture(
  payment: GatewayPayment,
  capturedAt: number,
  order?: Order,
): Promise<FulfilmentOutcome> {
  if (await findCapture(payment.id)) return 'duplicate';
  const capture = captureOf(payment, capturedAt, order);
  async function commit(outcome: FulfilmentOutcome, writes: Write[]) {
    await transact([...writes, ...lookupsOf(payment, capture, order)]);
    return outcome;
  }
  if (!order) return commit('parked', [saveCapture(capture, { flag: 'unknownOrder' })]);

  const objection = await findParkReason(payment, order);
  if (objection) return commit('parked', parkPayment(order, capture, objection));
  const grant = await prepareGrant(order, {
    paymentId: payment.id,
    method: capture.method,
    paidAt: capturedAt,
    customerFee: customerFeeOf(payment, order.quote.total),
  });
  if (grant.objection) return commit('parked', parkPayment(order, capture, grant.objection));

  const flag = grant.alreadyHeld ? 'paidTwice' : undefined;
  return commit('applied', [saveCapture(capture, { granted: true, flag }), ...grant.writes]);
}

/**
 * Applies a payment's state as Razorpay reports it. Idempotent: the checkout callback, the webhook and the
 * sweep call it in any order, even concurrently. `reportedAt` is the time of Razorpay's report, if known.
 */
export const fulfilPayment = (payment: GatewayPayment, reportedAt = now()) =>
  retryOnStaleRead(async (): Promise<FulfilmentOutcome> => {
    const { id, status, order_id: gatewayOrderId, notes } = payment;
    const order = gatewayOrderId ? await findByGatewayId(gatewayOrderId) : undefined;
    // Stages may share a Razorpay account, which then sends every event to all of them.
    if (!order && notes.stage && notes.stage !== setting('STAGE')) return 'ignored';

    if (isCaptured(payment)) {
      // Clamped, because Razorpay's clock differs from ours and counts whole seconds.
      return recordCapture(payment, Math.max(order?.createdAt ?? 0, Math.min(reportedAt, now())), order);
    }
    if (!order || status === 'created' || status === 'captured') return 'ignored';
    const attempt = {
      id,
      state: ATTEMPT_STATES[status],
      method: payment.method ?? undefined,
      reason: payment.error_description ?? undefined,
    };
    return (await recordAttempt(order, attempt, referencesOf(payment))) ? 'applied' : 'duplicate';
  });

/** Records a capture as it was before its reversals, which the caller records next. */
export const fulfilUnreversed = (payment: GatewayPayment) =>
  fulfilPayment({ ...payment, status: 'captured', amount_refunded: 0 }, payment.created_at * SECOND);
