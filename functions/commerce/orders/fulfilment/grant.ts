import { formatMoney } from '#shared/commerce/money';
import { purchasePath } from '#shared/commerce/orders/checkout';
import { requote } from '#shared/commerce/orders/quote';
import { msg, phrase } from '#shared/text/messages';
import { notify } from '../../../community/notifications';
import { enqueue } from '../../../platform/tasks/store';
import { couponCapOf, findPlace } from '../../caps';
import { consumeCouponUse, countUses } from '../../coupons';
import { planPhrase, type Order } from '../model';
import { productOf } from '../products';
import { paysTotal } from '../razorpay/payment';
import { saveOrderAndInvalidate } from '../store';
import type { Capture } from './store';

const receiptNotice = ({ id, userId, plan, quote }: Order) =>
  notify(userId, {
    kind: 'receipt',
    title:
      quote.total > 0
        ? phrase('We received {amount}', { amount: formatMoney(quote.total) })
        : msg('Your order is complete'),
    body: phrase('Added to your account: {plan}.', { plan: planPhrase(plan) }),
    path: purchasePath(id),
  });

/** An invoice must show what was paid, so an order granted at a different amount is repriced. */
export const repriceToPaidAmount = (order: Order, capture: Capture): Order =>
  paysTotal(capture, order.quote.total)
    ? order
    : { ...order, quote: requote(order.quote, capture.amount), quotedTotal: order.quote.total };

/** The writes that give a student what they ordered, and any reason to park the payment instead. */
export async function prepareGrant(
  order: Order,
  payment: Pick<Order, 'paymentId' | 'method' | 'paidAt' | 'invoice' | 'customerFee'>,
) {
  const { id, userId, coupon, quote } = order;
  const [goods, uses, use] = await Promise.all([
    productOf(order.plan).grant(order),
    coupon ? countUses(userId, coupon.code) : 0,
    coupon?.maxUses ? findPlace(userId, couponCapOf(coupon)) : undefined,
  ]);
  const invoice = payment.invoice ?? (quote.total > 0 ? ({ state: 'preparing' } as const) : undefined);
  const changes: Partial<Order> = {
    ...payment,
    status: 'paid',
    reason: undefined,
    returned: undefined,
    checkAt: undefined,
    validity: goods.validity,
    invoice,
  };
  const isCouponUsedUp = !!coupon && (uses >= coupon.usesPerStudent || use?.isFull);
  return {
    changes,
    objection: isCouponUsedUp ? ('couponUsedUp' as const) : goods.objection,
    alreadyHeld: !!goods.alreadyHeld,
    writes: [
      ...saveOrderAndInvalidate(order, changes),
      ...goods.writes,
      ...receiptNotice(order),
      ...(coupon ? [consumeCouponUse(userId, coupon.code, uses)] : []),
      ...(use?.take ?? []),
      ...(invoice ? [enqueue('issueInvoice', { orderId: id })] : []),
    ],
  };
}
