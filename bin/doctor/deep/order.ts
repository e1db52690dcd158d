import { createHmac, randomBytes } from 'node:crypto';
import { DOCTOR_PAYMENT_PREFIX, keyMode } from '#functions/commerce/orders/index';
import { getParameter } from '#functions/platform/parameters';
import { now, setting } from '#functions/platform/runtime';
import { accountApi } from '#shared/accounts/account/api';
import { ordersApi } from '#shared/commerce/orders/api';
import { webhooksApi } from '#shared/commerce/orders/webhooks-api';
import { plansApi } from '#shared/commerce/plans/api';
import { toEpochSeconds } from '#shared/time';
import { type Check, CheckSkipped, fetchWithTimeout } from '../check';
import { callApi, requireOrSkip, type DeepCheckState } from './state';

const ADDRESS = {
  name: 'Academy doctor',
  number: '9000000000',
  address: '1 Example Marg',
  city: 'Lucknow',
  state: 'Uttar Pradesh',
  pincode: '226001',
  country: 'IN',
};

/** Only a person can pay in Razorpay's checkout. A failed payment takes the same path, and books nothing. */
async function deliverFailure(url: string, gatewayOrderId: string, amount: number) {
  const created_at = toEpochSeconds(now());
  const entity = {
    id: DOCTOR_PAYMENT_PREFIX + randomBytes(4).toString('hex'),
    order_id: gatewayOrderId,
    amount,
    currency: 'INR',
    status: 'failed',
    // Non-ASCII text: the signature is valid only if nothing in transit re-encodes the body.
    error_description: 'A check by academy doctor (₹, जाँच)',
    notes: { stage: setting('STAGE') },
    created_at,
  };
  const body = JSON.stringify({ event: 'payment.failed', created_at, payload: { payment: { entity } } });
  const signature = createHmac('sha256', await getParameter('razorpay-webhook-secret'))
    .update(body)
    .digest('hex');
  const headers = { 'content-type': 'application/json', 'x-razorpay-signature': signature };
  return fetchWithTimeout(url + webhooksApi.receiveRazorpay.path, { method: 'POST', headers, body });
}

export const TEST_ORDER: Check<DeepCheckState> = {
  name: 'Razorpay opens a test order, and a signed webhook reaches it',
  applies: ({ payments }) => payments && keyMode() === 'test',
  async run(trial) {
    // With test keys, only staff may be allowed to check out.
    requireOrSkip(trial.isAuthor);
    const lists = await Promise.all([
      callApi(trial, plansApi.getCoinPacks, {}),
      callApi(trial, plansApi.getFuelPlans, {}),
    ]);
    const plan = lists
      .flatMap<{ id: string; price: number }>(({ plans }) => plans)
      .find(({ price }) => price > 0);
    if (!plan) throw new CheckSkipped();
    await callApi(trial, accountApi.putAddress, ADDRESS);
    const { orderId, gatewayOrderId, quote } = await callApi(trial, ordersApi.createOrder, {
      planId: plan.id,
    });

    const { status } = await deliverFailure(trial.url, gatewayOrderId ?? '', quote.total);
    if (status !== 200)
      return `The webhook was answered with ${status}. A new secret takes five minutes to reach the function; else look for a rule in the firewall.`;
    return (
      (await callApi(trial, ordersApi.getOrder, { id: orderId })).status !== 'failed' &&
      'The webhook did not change the order. See why in the Finance console.'
    );
  },
};
