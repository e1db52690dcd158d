import type Razorpay from 'razorpay';
import * as z from 'zod';
import { CURRENCY } from '#shared/commerce/money';
import { SECOND } from '#shared/time';
import { getParameter } from '../../../platform/parameters';
import { setting } from '../../../platform/runtime';
import type { Order } from '../model';
import { GatewayUnavailable } from './errors';
import { gatewayPayment } from './payment';

/** Creating an order can take two calls, and both must fit within the function's timeout. */
const TIMEOUT = 4 * SECOND;

interface HttpFailure {
  message: string;
  response?: { data?: { error?: { description?: string } } };
}

/** The SDK's axios instance, which is not in its types. */
interface Http {
  defaults: object;
  interceptors: { response: { use: (onReply: null, onFailure: (failure: HttpFailure) => never) => void } };
}

/**
 * The SDK ignores `hostUrl`, has no timeout, and turns a network failure into an unrelated TypeError, so we
 * patch all three on its axios instance. If an upgrade moves that, this throws before anything is sent.
 */
async function callRazorpay<Reply>(reply: z.ZodType<Reply>, request: (sdk: Razorpay) => Promise<unknown>) {
  const { default: Sdk } = await import('razorpay');
  const sdk = new Sdk({
    key_id: setting('RAZORPAY_KEY_ID'),
    key_secret: await getParameter('razorpay-key-secret'),
  });
  const http = (sdk.api as unknown as { rq: Http }).rq;
  Object.assign(http.defaults, { baseURL: setting('RAZORPAY_URL'), timeout: TIMEOUT, proxy: false });
  let reason: string | undefined;
  http.interceptors.response.use(null, ({ message, response }) => {
    reason = response?.data?.error?.description ?? message;
    throw new Error(reason);
  });
  const answer = await request(sdk).catch((error: unknown) => {
    throw reason === undefined ? error : new GatewayUnavailable(reason);
  });
  return reply.parse(answer);
}

const gatewayOrder = z.object({ id: z.string(), receipt: z.string().nullish() });
const listOf = <Item>(item: z.ZodType<Item>) => z.object({ items: z.array(item) });

/** Our order id is the `receipt`. A timed-out call may have created the order, so a failure looks it up. */
export async function createGatewayOrder({ id: receipt, quote, stage }: Order) {
  try {
    const order = { amount: quote.total, currency: CURRENCY, receipt, notes: { stage } };
    return (await callRazorpay(gatewayOrder, (sdk) => sdk.orders.create(order))).id;
  } catch (error) {
    if (!(error instanceof GatewayUnavailable)) throw error;
    const { items } = await callRazorpay(listOf(gatewayOrder), (sdk) => sdk.orders.all({ receipt }));
    // Razorpay's filter matches any part of a receipt.
    const made = items.find((order) => order.receipt === receipt);
    if (!made) throw error;
    return made.id;
  }
}

/** Oldest first. */
export async function fetchPayments(gatewayOrderId: string) {
  const { items } = await callRazorpay(listOf(gatewayPayment), (sdk) =>
    sdk.orders.fetchPayments(gatewayOrderId),
  );
  return items.toReversed().toSorted((a, b) => a.created_at - b.created_at);
}
