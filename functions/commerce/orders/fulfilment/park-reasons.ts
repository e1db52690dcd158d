import { CURRENCY } from '#shared/commerce/money';
import { type PaymentFlag, PAYMENT_FLAGS } from '#shared/finance/rules';
import { SECOND } from '#shared/time';
import { appliesToPlan, findCoupon } from '../../coupons';
import type { Order } from '../model';
import { findOnSale, givesAsShown } from '../on-sale';
import { type GatewayPayment, isStaleTest, keyMode, paysTotal } from '../razorpay/payment';
import { isOpenReversal, type Reversal } from '../reversals/store';
import type { Capture } from './store';

export type ParkReason = Exclude<PaymentFlag, 'unknownOrder' | 'paidTwice'>;

const PARK_EXPLANATIONS: Record<ParkReason, string> = {
  otherMode: 'sales were closed when it arrived',
  wrongAmount: 'its amount is not that of the order',
  wrongCurrency: 'its currency is not that of the order',
  alreadyRefunded: 'it has since been refunded, in whole or in part',
  secondPayment: 'the order had already been paid',
  couponUsedUp: 'the coupon had already been used',
  soldOut: 'the last seat had gone',
  creditGone: 'what counted towards its price no longer did',
  accountErased: 'the account had been deleted',
  quoteLapsed: 'its price was no longer on offer',
};

export const explainParkReason = (objection: ParkReason, order: Order) =>
  isStaleTest(order)
    ? 'That was a test payment, so no money was taken and nothing was bought. Please order again.'
    : `We received your payment, but ${PARK_EXPLANATIONS[objection]}. Our team will complete the purchase or refund it. Please do not pay again.`;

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
