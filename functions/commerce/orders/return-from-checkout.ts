import { ordersApi } from '#shared/commerce/orders/api';
import { resultPath } from '#shared/commerce/orders/checkout';
import { handle } from '../../platform/http/handle';
import { log } from '../../platform/runtime';
import { applyCheckoutCallback } from './fulfilment/checkout-callback';
import { findOrder } from './store';

async function applyCheckoutForm(orderId: string, form: URLSearchParams) {
  const order = await findOrder(orderId);
  if (order)
    await applyCheckoutCallback(
      order,
      form.get('razorpay_payment_id') ?? '',
      form.get('razorpay_signature') ?? '',
    );
}

/** Always redirects the browser to the result page. Failures are unsigned, so that page asks Razorpay. */
export const returnFromCheckout = handle(ordersApi.returnFromCheckout, async ({ input, request, reply }) => {
  await applyCheckoutForm(input.id, new URLSearchParams(request.body.toString())).catch((error: unknown) =>
    log().error('A return from checkout could not be applied', { orderId: input.id, error }),
  );
  reply.redirectTo = resultPath(input.id);
  return {};
});
