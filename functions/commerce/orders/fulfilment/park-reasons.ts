import { CURRENCY } from '#shared/commerce/money';
import { type PaymentFlag, PAYMENT_FLAGS } from '#shared/finance/rules';
import { msg } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { appliesToPlan, findCoupon } from '../../coupons';
import type { Order } from '../model';
import { findOnSale, givesAsShown } from '../on-sale';
import { type GatewayPayment, isStaleTest, keyMode, paysTotal } from '../razorpay/payment';
import { isOpenReversal, type Reversal } from '../reversals/store';
import type { Capture } from './store';

export type ParkReason = Exclude<PaymentFlag, 'unknownOrder' | 'paidTwice'>;

/** Each is whole, because an order stores its English, and the browser translates that. */
const PARK_EXPLANATIONS: Record<ParkReason, string> = {
  otherMode: msg(
    'We received your payment, but sales were closed when it arrived. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  wrongAmount: msg(
    'We received your payment, but its amount is not that of the order. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  wrongCurrency: msg(
    'We received your payment, but its currency is not that of the order. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  alreadyRefunded: msg(
    'We received your payment, but it has since been refunded, in whole or in part. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  secondPayment: msg(
    'We received your payment, but the order had already been paid. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  couponUsedUp: msg(
    'We received your payment, but the coupon had already been used. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  soldOut: msg(
    'We received your payment, but the last seat had gone. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  creditGone: msg(
    'We received your payment, but what counted towards its price no longer did. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  accountErased: msg(
    'We received your payment, but the account had been deleted. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
  quoteLapsed: msg(
    'We received your payment, but its price was no longer on offer. Our team will complete the purchase or refund it. Please do not pay again.',
  ),
};

export const explainParkReason = (objection: ParkReason, order: Order) =>
  isStaleTest(order)
    ? msg('That was a test payment, so no money was taken and nothing was bought. Please order again.')
    : PARK_EXPLANATIONS[objection];

async function wasStillOffered({ plan, coupon, upgrade }: Order, time: number) {
  const planNow = await findOnSale(plan.id, time);
  const isSamePrice = planNow?.price === plan.price && !planNow.includesGst === !plan.includesGst;
  // An upgrade's credit shrinks every day.
  if (!isSamePrice || !givesAsShown(planNow, plan) || upgrade) return false;
  if (!coupon) return true;
  const couponNow = await findCoupon(coupon.code);
  return (
    couponNow?.percent === coupon.percent &&
    couponNow.amount === coupon.amount &&
    couponNow.expiresAt > time &&
    appliesToPlan(couponNow, plan)
  );
}

/** Why this payment cannot be granted automatically. A slow bank is no reason: the start time counts. */
export async function findParkReason(payment: GatewayPayment, order: Order): Promise<ParkReason | undefined> {
  // Test and live webhooks can share a secret, and a test order stays payable for ever.
  if (order.mode !== keyMode()) return 'otherMode';
  if (order.status === 'paid') return 'secondPayment';
  if (order.erased) return 'accountErased';
  if (payment.currency !== CURRENCY) return 'wrongCurrency';
  if (!paysTotal(payment, order.quote.total)) return 'wrongAmount';
  if (payment.status === 'refunded' || payment.amount_refunded) return 'alreadyRefunded';
  const begunAt = payment.created_at * SECOND;
  return begunAt > order.quoteUntil && !(await wasStillOffered(order, begunAt)) ? 'quoteLapsed' : undefined;
}

/** Why finance cannot grant a parked payment. It may override a used coupon, a full course, an old quote or a wrong amount. */
export function manualGrantBlocker(
  capture: Capture,
  order: Order,
  reversals: Reversal[],
  refunded?: number | null,
) {
  if (order.mode !== keyMode()) return PAYMENT_FLAGS.otherMode;
  if (order.status === 'paid') return PAYMENT_FLAGS.secondPayment;
  if (order.erased) return PAYMENT_FLAGS.accountErased;
  if (capture.currency !== CURRENCY) return PAYMENT_FLAGS.wrongCurrency;
  const goingBack = refunded || capture.reversed || reversals.some(isOpenReversal);
  return goingBack ? 'Some of it is refunded or disputed' : undefined;
}
