import { captureOf, lookupsOf } from '#functions/commerce/orders/fulfilment/fulfil';
import { prepareGrant } from '#functions/commerce/orders/fulfilment/grant';
import { saveCapture } from '#functions/commerce/orders/fulfilment/store';
import { invoiceContentOf } from '#functions/commerce/orders/invoices/model';
import { prepareNumberedDocument } from '#functions/commerce/orders/invoices/register';
import type { Order, OrderTerms } from '#functions/commerce/orders/model';
import { newOrder } from '#functions/commerce/orders/new-order';
import { gatewayPayment } from '#functions/commerce/orders/razorpay/payment';
import { putGatewayId, saveOrder } from '#functions/commerce/orders/store';
import { applyWebhookEvent, searchFieldsOf } from '#functions/commerce/orders/webhooks/events';
import { type WebhookDelivery, newDelivery, putDelivery } from '#functions/commerce/orders/webhooks/store';
import { Runtime } from '#functions/platform/runtime';
import { transact, type Write } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { CURRENCY } from '#shared/commerce/money';
import { MINUTE } from '#shared/time';
import { type PaymentDetails, paymentEntity } from '../razorpay/entities';
import { createSandbox } from '../razorpay/sandbox';
import type { Webhook } from '../razorpay/webhooks';
import type { Cloud } from '../types';

/** Nobody would read items of these types, and each would trigger a worker. */
const NOT_NEEDED = new Set<unknown>(['task', 'notification', 'lastOrder', 'order']);

const isNeeded = ({ action }: Write) => !NOT_NEEDED.has(action.Put?.Item?.type);

const putLoggedDelivery = ({ headers, body }: Webhook, outcome: WebhookDelivery['outcome']) =>
  putDelivery({
    ...newDelivery(),
    ...searchFieldsOf(body),
    body,
    outcome,
    verdict: 'current',
    eventId: headers['x-razorpay-event-id'],
  });

/** The academy and the sandbox on a separate clock, which can be set back while the cloud runs. */
export function createBackdatedShop(cloud: Cloud) {
  const clock = { time: 0, now: () => clock.time };
  const runtime = new Runtime({ ...cloud.operator.options, clock: clock.now });
  // These webhooks are never sent, so they are stored apart from those on the sandbox's page.
  const store = <Value>(name: string) => cloud.state.store<Value>(name.replace('webhooks', 'past-webhooks'));
  const razorpay = createSandbox(cloud.address.url, { ...cloud.state, store }, clock);

  async function quote(userId: string, terms: OrderTerms): Promise<Order & { gatewayOrderId: string }> {
    const order = newOrder(userId, terms);
    const { id } = await razorpay.createOrder({
      amount: order.quote.total,
      currency: CURRENCY,
      receipt: order.id,
    });
    return { ...order, gatewayOrderId: id };
  }

  const payerOf = ({ buyer }: Order) => ({ email: buyer.email, contact: buyer.address.phone });

  /** An order with no payment recorded since it was created. */
  async function open(userId: string, terms: OrderTerms) {
    const order = await quote(userId, terms);
    await transact([saveOrder(order), putGatewayId(order.gatewayOrderId, order.id)]);
    return order;
  }

  async function pay(userId: string, terms: OrderTerms, details: PaymentDetails) {
    const order = await quote(userId, terms);
    const { paymentId, webhooks } = await razorpay.pay(order.gatewayOrderId, 'captured', {
      ...payerOf(order),
      ...details,
    });
    const payment = gatewayPayment.parse(paymentEntity((await razorpay.loadPayment(paymentId)).payment));
    const capture = captureOf(payment, clock.time, order);
    return {
      order,
      payment,
      capture,
      webhooks,
      paid: { paymentId, method: capture.method, paidAt: clock.time },
    };
  }

  /** A successful sale, as one transaction of the writes that checkout, webhook and invoicing would make. */
  async function sell(userId: string, terms: OrderTerms, details: PaymentDetails = {}) {
    const { order, payment, capture, webhooks, paid } = await pay(userId, terms, details);
    const { writes, changes } = await prepareGrant(order, paid);
    const invoice = await prepareNumberedDocument(invoiceContentOf({ ...order, ...changes }));
    await transact([
      ...writes.filter(isNeeded),
      saveOrder(order, { ...changes, invoice: { state: 'preparing', number: invoice.number } }),
      putGatewayId(order.gatewayOrderId, order.id),
      saveCapture(capture, { granted: true }),
      ...lookupsOf(payment, capture, order),
      ...invoice.writes,
      invoice.counted(1),
      ...webhooks.slice(1, 2).map((webhook) => putLoggedDelivery(webhook, 'applied')),
      // The PDF can be rendered after the academy has started.
      enqueue('drawInvoice', { orderId: order.id }, { at: cloud.clock.now() + MINUTE }),
    ]);
    clock.time += MINUTE;
    return { order, paymentId: payment.id };
  }

  /** Applies webhooks as the real handler does after verifying the signature. */
  async function hear({ webhooks }: { webhooks: Webhook[] }) {
    for (const webhook of webhooks)
      await transact([
        putLoggedDelivery(webhook, await applyWebhookEvent({ ...webhook, receivedAt: clock.time })),
      ]);
  }

  function at<Result>(time: number, work: () => Promise<Result>) {
    clock.time = time;
    return runtime.run(work);
  }

  return { razorpay, today: cloud.clock.now(), at, open, pay, sell, hear, payerOf };
}

export type BackdatedShop = ReturnType<typeof createBackdatedShop>;
