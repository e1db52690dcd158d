import { toEpochSeconds } from '#shared/time';
import type { Clock } from '../clock';
import { createMutex } from '../mutex';
import type { EmulatorState } from '../state';
import {
  asNotes,
  newId,
  newReference,
  payable,
  type PaymentDetails,
  paymentEntity,
  type PaymentStatus,
  type Pricing,
  RequestRefused,
  type Sale,
  type SandboxOrder,
  type SandboxPayment,
  sign,
} from './entities';
import { SANDBOX_KEYS } from './keys';
import { type UpdatePayment, createReversals } from './reversals';
import { type Adjustment, computeSettlements } from './settlements';
import { createWebhooks, type Webhook } from './webhooks';

/**
 * `timeout` never answers, `lostReply` does the work and then never answers, `badGateway` is not JSON, and
 * `wrongKeys` answers as if the keys had been regenerated.
 */
export type ApiFault = 'timeout' | 'lostReply' | 'badGateway' | 'wrongKeys';

type NewOrder = Pick<SandboxOrder, 'amount' | 'currency'> & {
  receipt?: string;
  notes?: Record<string, string>;
};

/** Razorpay's orders and payments, with the rules that it documents for them. */
export function createSandbox(siteUrl: string, state: EmulatorState, clock: Pick<Clock, 'now'>) {
  const sales = state.store<Sale>('razorpay-orders');
  const receipts = state.store<string>('razorpay-receipts');
  const orderOfPayment = state.store<string>('razorpay-payments');
  const adjustments = state.store<Adjustment>('razorpay-adjustments');
  const webhooks = createWebhooks(siteUrl, state, clock);
  const faults: { plan?: (method: string, path: string) => ApiFault | undefined } = {};
  const settings = { pricing: 'exact' as Pricing };

  const withLock = createMutex();

  async function load(orderId: string) {
    const sale = await sales.get(orderId);
    if (!sale) throw new RequestRefused('The id provided does not exist');
    return sale;
  }

  const createOrder = ({ amount, currency, receipt, notes }: NewOrder, live = false) =>
    withLock(async () => {
      if (receipt && (await receipts.get(receipt)))
        throw new RequestRefused('An order with this receipt already exists');
      const order: SandboxOrder = {
        id: newId('order'),
        entity: 'order',
        amount,
        amount_paid: 0,
        amount_due: amount,
        currency,
        receipt: receipt ?? null,
        status: 'created',
        attempts: 0,
        notes: asNotes(notes),
        created_at: toEpochSeconds(clock.now()),
      };
      await sales.put(order.id, { order, payments: [], ...(live && { live }) });
      if (receipt) await receipts.put(receipt, order.id);
      return order;
    });

  async function ordersWithReceipt(receipt: string) {
    const id = await receipts.get(receipt);
    return id ? [(await load(id)).order] : [];
  }

  /** Moves a payment through these statuses, raising a webhook event for each. */
  async function advance(sale: Sale, payment: SandboxPayment, steps: PaymentStatus[]) {
    const { order, payments } = sale;
    const raised: Webhook[] = [];
    for (const status of steps) {
      payment.status = status;
      raised.push(await webhooks.raise(`payment.${status}`, order.id, { payment: paymentEntity(payment) }));
    }
    Object.assign(order, { status: 'attempted', attempts: payments.length });
    if (payment.status === 'captured') {
      payment.captured_at = toEpochSeconds(clock.now());
      Object.assign(order, { status: 'paid', amount_paid: order.amount, amount_due: 0 });
      raised.push(await webhooks.raise('order.paid', order.id, { payment: paymentEntity(payment), order }));
    }
    await sales.put(order.id, sale);
    await orderOfPayment.put(payment.id, order.id);
    const signed = {
      razorpay_order_id: order.id,
      razorpay_payment_id: payment.id,
      razorpay_signature: sign(`${order.id}|${payment.id}`, SANDBOX_KEYS.keySecret),
    };
    return {
      paymentId: payment.id,
      webhooks: raised,
      response: payment.status === 'failed' ? undefined : signed,
    };
  }

  const pay = (orderId: string, outcome: PaymentStatus, { again, ...details }: PaymentDetails = {}) =>
    withLock(async () => {
      const sale = await load(orderId);
      if (!again && sale.payments.some(({ status }) => status !== 'failed'))
        throw new RequestRefused('This order has already been paid');
      const { amount, currency } = sale.order;
      const payment: SandboxPayment = {
        ...details,
        id: newId('pay'),
        order_id: orderId,
        ...(details.amount ? { amount: details.amount } : payable(amount, settings.pricing)),
        currency,
        acquirer_data: { rrn: newReference() },
        notes: asNotes(details.notes),
        created_at: toEpochSeconds(clock.now()),
        status: outcome,
      };
      sale.payments.push(payment);
      sale.attemptedAt = clock.now();
      return advance(sale, payment, outcome === 'captured' ? ['authorized', 'captured'] : [outcome]);
    });

  /** Simulates the bank confirming the order's latest payment late. */
  const captureLate = (orderId: string) =>
    withLock(async () => {
      const sale = await load(orderId);
      const payment = sale.payments.at(-1);
      if (!payment || payment.status === 'captured')
        throw new RequestRefused('This order has no payment to capture');
      return advance(sale, payment, payment.status === 'failed' ? ['authorized', 'captured'] : ['captured']);
    });

  async function loadPayment(paymentId: string) {
    const sale = await load((await orderOfPayment.get(paymentId)) ?? paymentId);
    const payment = sale.payments.find(({ id }) => id === paymentId);
    if (!payment) throw new RequestRefused('The id provided does not exist');
    return { sale, payment };
  }

  const amend: UpdatePayment = (paymentId, change) =>
    withLock(async () => {
      const { sale, payment } = await loadPayment(paymentId);
      const result = await change(sale, payment);
      await sales.put(sale.order.id, sale);
      return result;
    });

  async function adjust(amount: number) {
    const id = newId('adj');
    await adjustments.put(id, { id, amount, created_at: toEpochSeconds(clock.now()) });
    return id;
  }

  const allSales = () => sales.values().all();
  const salesOf = async (live: boolean) => (await allSales()).filter((sale) => !!sale.live === live);

  return {
    faults,
    settings,
    webhooks,
    load,
    loadPayment,
    allSales,
    salesOf,
    createOrder,
    ordersWithReceipt,
    pay,
    captureLate,
    amend,
    adjust,
    now: clock.now,
    reversals: createReversals(amend, webhooks, clock),
    settled: async (live = false) =>
      computeSettlements(await salesOf(live), await adjustments.values().all(), clock.now()),
  };
}

export type Sandbox = ReturnType<typeof createSandbox>;
