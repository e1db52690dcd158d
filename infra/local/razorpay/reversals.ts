import { DAY, toEpochSeconds } from '#shared/time';
import type { Clock } from '../clock';
import {
  newId,
  paymentEntity,
  RequestRefused,
  type Sale,
  type SandboxDispute,
  type SandboxPayment,
  type SandboxRefund,
} from './entities';
import type { Webhook, Webhooks } from './webhooks';

const TIME_TO_RESPOND = 7 * DAY;

/** Runs `change` on a payment and its sale under a mutex, and then stores them. */
export type UpdatePayment = <Result>(
  paymentId: string,
  change: (sale: Sale, payment: SandboxPayment) => Promise<Result>,
) => Promise<Result>;

export interface NewRefund {
  /** Defaults to the whole unrefunded amount. */
  amount?: number;
  receipt?: string;
  idempotencyKey?: string;
}

/** Refunds and disputes, with the rules that Razorpay documents for them. */
export function createReversals(amend: UpdatePayment, webhooks: Webhooks, clock: Pick<Clock, 'now'>) {
  const settings = { refundsStayPending: false };
  const seconds = () => toEpochSeconds(clock.now());
  const raise = (event: string, payment: SandboxPayment, entities: Record<string, object>) =>
    webhooks.raise(event, payment.order_id, { ...entities, payment: paymentEntity(payment) });

  async function finish(payment: SandboxPayment, refund: SandboxRefund, status: 'processed' | 'failed') {
    refund.status = status;
    if (status === 'failed') payment.amount_refunded = (payment.amount_refunded ?? 0) - refund.amount;
    return raise(`refund.${status}`, payment, { refund });
  }

  const refund = (paymentId: string, { amount: asked, receipt, idempotencyKey }: NewRefund = {}) =>
    amend(paymentId, async (sale, payment) => {
      const earlier = idempotencyKey && sale.refundKeys?.[idempotencyKey];
      const first = sale.refunds?.find(({ id }) => id === earlier);
      if (first && (first.amount !== asked || first.receipt !== (receipt ?? null)))
        throw new RequestRefused(
          'Different request with the same idempotency key has already been processed',
        );
      if (first) return { refund: first, webhooks: [] };

      const left = payment.amount - (payment.amount_refunded ?? 0);
      const amount = asked ?? left;
      if (payment.status !== 'captured') throw new RequestRefused('The payment has not been captured');
      if (amount > left || left === 0)
        throw new RequestRefused('The refund amount is greater than what is left of the payment');
      const made: SandboxRefund = {
        id: newId('rfnd'),
        entity: 'refund',
        payment_id: paymentId,
        amount,
        currency: payment.currency,
        receipt: receipt ?? null,
        status: 'pending',
        created_at: seconds(),
      };
      payment.amount_refunded = payment.amount - left + amount;
      sale.refunds = [...(sale.refunds ?? []), made];
      if (idempotencyKey) sale.refundKeys = { ...sale.refundKeys, [idempotencyKey]: made.id };
      const raised = [await raise('refund.created', payment, { refund: made })];
      if (!settings.refundsStayPending) raised.push(await finish(payment, made, 'processed'));
      return { refund: made, webhooks: raised };
    });

  /** Simulates the bank processing or failing the payment's pending refunds. */
  const finishRefunds = (paymentId: string, status: 'processed' | 'failed') =>
    amend(paymentId, async ({ refunds = [] }, payment) => {
      const raised: Webhook[] = [];
      for (const each of refunds) {
        if (each.payment_id === paymentId && each.status === 'pending')
          raised.push(await finish(payment, each, status));
      }
      return { webhooks: raised };
    });

  /** Simulates the bank returning the payment's latest processed refund. */
  const returnRefund = (paymentId: string) =>
    amend(paymentId, async ({ refunds = [] }, payment) => {
      const latest = refunds.findLast((each) => each.payment_id === paymentId && each.status === 'processed');
      if (!latest) throw new RequestRefused('The payment has no processed refund');
      latest.returned_at = seconds();
      return { webhooks: [await finish(payment, latest, 'failed')] };
    });

  /** An instant refund falls back on the normal speed. */
  const slowRefunds = (paymentId: string) =>
    amend(paymentId, async ({ refunds = [] }, payment) => {
      const pending = refunds.filter((each) => each.payment_id === paymentId && each.status === 'pending');
      const raised = pending.map((each) => raise('refund.speed_changed', payment, { refund: each }));
      return { webhooks: await Promise.all(raised) };
    });

  /**
   * Opens a dispute over the whole payment, decides the open one, or wins a lost one on appeal. The response
   * deadline counts from `noticeFrom`.
   */
  const dispute = (paymentId: string, status: SandboxDispute['status'] = 'open', noticeFrom = clock.now()) =>
    amend(paymentId, async (sale, payment) => {
      const known = sale.disputes?.find((each) => each.payment_id === paymentId);
      const appeal = status === 'won' && known?.status === 'lost';
      if (payment.status !== 'captured' || (status === 'open' ? known : known?.status !== 'open' && !appeal))
        throw new RequestRefused(`The payment cannot have a dispute that is ${status}`);
      const disputed: SandboxDispute = known ?? {
        id: newId('disp'),
        entity: 'dispute',
        payment_id: paymentId,
        amount: payment.amount,
        amount_deducted: 0,
        reason_code: 'service_not_received',
        phase: 'chargeback',
        respond_by: toEpochSeconds(noticeFrom + TIME_TO_RESPOND),
        status,
        created_at: seconds(),
      };
      Object.assign(
        disputed,
        { status },
        status === 'lost' && { amount_deducted: disputed.amount, deducted_at: seconds() },
        appeal && { amount_deducted: 0, returned_at: seconds() },
      );
      if (!known) sale.disputes = [...(sale.disputes ?? []), disputed];
      const event = `payment.dispute.${status === 'open' ? 'created' : status}`;
      return { dispute: disputed, webhooks: [await raise(event, payment, { dispute: disputed })] };
    });

  return { settings, refund, finishRefunds, returnRefund, slowRefunds, dispute };
}
