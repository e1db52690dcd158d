import pMap from 'p-map';
import {
  fetchPayment,
  findCapturesById,
  type GatewayPayment,
  isCaptured,
  findIdsByTerm,
} from '../../commerce/orders';
import { setting } from '../../platform/runtime';
import { type SettlementLine, settledEntityId } from '../settlements/line';
import type { LineOrigin, PaymentPair } from './model';
import { isAdjustment } from './transfers';

export const isOfAnotherStage = ({ notes }: GatewayPayment) =>
  !!notes.stage && notes.stage !== setting('STAGE');

/**
 * Traces settlement lines to a payment that we or Razorpay know. `pairs` are the period's own payments, which need no
 * tracing, and `paymentIds` gives the payment of each refund and dispute that Razorpay lists.
 */
export async function findOrigins(
  lines: SettlementLine[],
  pairs: PaymentPair[],
  listed: Map<string, GatewayPayment>,
  paymentIds: Map<string, string>,
) {
  const own = new Set(pairs.map(({ id }) => id));
  const traced = lines
    .filter((line) => !isAdjustment(line) && !own.has(settledEntityId(line)))
    .map((line) => ({
      subject: settledEntityId(line),
      paymentId: line.type === 'payment' ? line.entityId : paymentIds.get(settledEntityId(line)),
    }));
  const captures = await findCapturesById(traced.flatMap(({ paymentId }) => paymentId ?? []));
  const recorded = new Set(captures.map((capture) => capture?.id));

  async function originOf(subject: string, paymentId?: string): Promise<LineOrigin | undefined> {
    // A refund waits for a transfer large enough to deduct it from, so it can predate those listed.
    if (!paymentId) return (await findIdsByTerm(subject)).length > 0 ? 'otherPeriods' : undefined;
    if (recorded.has(paymentId)) return 'otherPeriods';
    const payment = listed.get(paymentId) ?? (await fetchPayment(paymentId));
    if (!payment || !isCaptured(payment)) return undefined;
    return isOfAnotherStage(payment) ? 'otherStages' : 'otherPeriods';
  }
  const entries = await pMap(
    traced,
    async ({ subject, paymentId }) => [subject, await originOf(subject, paymentId)] as const,
    { concurrency: 5 },
  );
  return new Map(entries);
}
