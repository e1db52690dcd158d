import { MINUTE } from '#shared/time';
import { type RateLimit, consumeRateLimit } from '../../../platform/rate-limits';
import { log } from '../../../platform/runtime';
import { SKIP, transact } from '../../../platform/table';
import { isSettled, type Order } from '../model';
import { GatewayUnavailable } from '../razorpay/errors';
import { fetchPayments } from '../razorpay/gateway';
import { keyMode } from '../razorpay/payment';
import { loadOrder } from '../store';
import { fulfilPayment } from './fulfil';

/** Razorpay rate limits the whole account, and one student must not exhaust that limit. */
const POLL_LIMIT: RateLimit = { name: 'gateway', max: 60, window: MINUTE };

/** Fulfils the order's payments. False if Razorpay was not asked, as for an order of the other key mode. */
export async function syncOrderPayments({ gatewayOrderId, mode }: Order) {
  if (!gatewayOrderId || mode !== keyMode()) return false;
  for (const payment of await fetchPayments(gatewayOrderId)) await fulfilPayment(payment);
  return true;
}

/** The up-to-date order, for a waiting student. If Razorpay cannot be reached, the sweep checks later. */
export async function refreshOrder(order: Order) {
  if (isSettled(order) || !(await transact([consumeRateLimit(POLL_LIMIT, order.userId, { orElse: SKIP })])))
    return order;
  await syncOrderPayments(order).catch((error: unknown) => {
    if (!(error instanceof GatewayUnavailable)) throw error;
    log().warn('Razorpay could not be asked about an order', { orderId: order.id, error });
  });
  return loadOrder(order.id);
}
