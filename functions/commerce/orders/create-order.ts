import { CURRENCY } from '#shared/commerce/money';
import { type CheckoutOptions, type NewOrder, ordersApi } from '#shared/commerce/orders/api';
import { requireSalesOpen } from '../../discovery/site';
import { findBrandName } from '../../platform/brand';
import type { Caller } from '../../platform/caller';
import { handle } from '../../platform/http/handle';
import { getParameter } from '../../platform/parameters';
import { setting } from '../../platform/runtime';
import { findRequestedOrder, grantFreeOrder } from './free-order';
import { describePlan, type Order } from './model';
import { openOrder } from './open-order';
import { requireExpectedPrice, pricePurchase } from './terms';
import { requireMayPay } from './testers';

const CHECKOUT_SECONDS = 15 * 60;
const MAX_DESCRIPTION_LENGTH = 255;

async function checkoutOf({
  gatewayOrderId,
  status,
  quote,
  plan,
  buyer,
  stage,
}: Order): Promise<CheckoutOptions | undefined> {
  // Razorpay refuses a new attempt while another awaits capture.
  if (!gatewayOrderId || status !== 'created') return undefined;
  return {
    key: setting('RAZORPAY_KEY_ID'),
    order_id: gatewayOrderId,
    amount: quote.total,
    currency: CURRENCY,
    name: await findBrandName(),
    description: describePlan(plan).slice(0, MAX_DESCRIPTION_LENGTH),
    prefill: { name: buyer.address.name, email: buyer.email, contact: buyer.address.phone },
    notes: { stage },
    timeout: CHECKOUT_SECONDS,
  };
}

async function placeOrder(user: Caller, request: NewOrder) {
  const [{ terms, caps }] = await Promise.all([pricePurchase(user, request), requireSalesOpen()]);
  if (request.expected) requireExpectedPrice(terms, request.expected);
  if (terms.quote.total === 0) return grantFreeOrder(user.id, terms, request);
  await requireMayPay(user);
  return openOrder(user.id, terms, caps);
}

export const createOrder = handle(ordersApi.createOrder, async ({ user, input }) => {
  const order = (await findRequestedOrder(user.id, input)) ?? (await placeOrder(user, input));
  return {
    orderId: order.id,
    gatewayOrderId: order.gatewayOrderId ?? null,
    quote: order.quote,
    status: order.status,
    checkout: await checkoutOf(order),
    callbackUrl:
      (await getParameter('site-url')) + ordersApi.returnFromCheckout.path.replace('{id}', order.id),
  };
});
