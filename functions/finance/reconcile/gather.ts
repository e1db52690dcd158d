import pMap from 'p-map';
import type { Reconciliation } from '#shared/finance/api';
import { boundsOf, monthsOf } from '#shared/finance/periods';
import { DAY, istDay, SECOND } from '#shared/time';
import {
  fetchPayment,
  findByGatewayId,
  findCaptures,
  findCapturesById,
  findOutstanding,
  findReversal,
  type GatewayPayment,
  isCaptured,
  keyMode,
  listDisputes,
  listPayments,
  listRefunds,
  listSettlementLines,
  listSettlements,
  recordDispute,
  recordRefund,
} from '../../commerce/orders';
import { now } from '../../platform/runtime';
import { isChargeback, type SettlementLine, lineFromApi, deduplicateLines } from '../settlements/line';
import { findUploads, loadLines } from '../settlements/store';
import type { ReconciliationData, PaymentPair, Settlements } from './model';
import { findOrigins, isOfAnotherStage } from './origins';

/** Razorpay lists a payment by when it began, which can be days before its capture. */
const LATE_CAPTURE = 6 * DAY;

/** How far back a refund may have been pending, or a dispute undecided. */
const SLOW_REFUND = 31 * DAY;
const SLOW_DISPUTE = 180 * DAY;

/** How long after the period to search for its settlements. */
const SLOW_SETTLEMENT = 92 * DAY;

const CONCURRENCY = { concurrency: 5 };

type Bounds = Pick<ReconciliationData, 'start' | 'end'>;

const within = ({ start, end }: Bounds, time = 0) => time >= start && time < end;

/** Records the refunds and disputes whose webhooks were lost, exactly as the webhooks would have. */
async function recordMissedReversals(
  bounds: Bounds,
  listed: Map<string, GatewayPayment>,
  lines: SettlementLine[],
) {
  const paymentOf = (id: string) => async () => listed.get(id) ?? fetchPayment(id);
  const [theirRefunds, theirDisputes] = await Promise.all([
    // Include later refunds, since a difference is refunded after its period.
    listRefunds(bounds.start - SLOW_REFUND, Math.min(now() + SECOND, bounds.end + SLOW_SETTLEMENT)),
    listDisputes(bounds.start - SLOW_DISPUTE, bounds.end),
  ]);
  const refunds = await pMap(
    theirRefunds,
    async (theirs) => {
      const createdAt = theirs.created_at * SECOND;
      await recordRefund(theirs, paymentOf(theirs.payment_id), createdAt);
      const ours = within(bounds, createdAt) && (await findReversal(theirs.payment_id, theirs.id));
      if (!ours) return [];
      const [capture] = await findCapturesById([ours.paymentId]);
      return { theirs, ours, paypal: capture?.wallet === 'paypal' };
    },
    CONCURRENCY,
  );
  // A dispute has no date of loss, so use the date of its deduction from a settlement.
  const deductedAt = new Map(lines.filter(isChargeback).map((line) => [line.disputeId, line.settledAt]));
  const disputes = await pMap(
    theirDisputes,
    async (theirs) => {
      const lostAt = theirs.status === 'lost' ? deductedAt.get(theirs.id) : undefined;
      await recordDispute(theirs, paymentOf(theirs.payment_id), lostAt);
      const ours = await findReversal(theirs.payment_id, theirs.id);
      return ours &&
        (within(bounds, ours.createdAt) || within(bounds, ours.bookedAt ?? ours.undone?.bookedAt))
        ? ours
        : [];
    },
    CONCURRENCY,
  );
  const paymentIds = new Map([...theirRefunds, ...theirDisputes].map((each) => [each.id, each.payment_id]));
  return { refunds: refunds.flat(), disputes: disputes.flat(), paymentIds };
}

/** Matches our captures to Razorpay's payments by id, never by date, so midnight causes no difference. */
async function matchPayments(bounds: Bounds, listed: Map<string, GatewayPayment>) {
  const inPeriod = await findCaptures(keyMode(), bounds.start, bounds.end);
  const ids = [...new Set([...inPeriod, ...[...listed.values()].filter(isCaptured)].map(({ id }) => id))];
  const captures = await findCapturesById(ids);
  async function pair(id: string, index: number): Promise<PaymentPair[]> {
    const ours = captures[index];
    const at = ours?.capturedAt ?? (listed.get(id)?.created_at ?? 0) * SECOND;
    if (!within(bounds, at)) return [];
    const shown = listed.get(id);
    // The payment may have been captured since the list was fetched.
    const theirs = shown && isCaptured(shown) ? shown : await fetchPayment(id);
    if (ours)
      return [
        {
          id,
          at,
          ours,
          theirs,
          overturnedAmount: ours.reversed && (await findOutstanding(ours)).overturnedAmount,
        },
      ];
    const order = theirs?.order_id ? await findByGatewayId(theirs.order_id) : undefined;
    return !order && theirs && isOfAnotherStage(theirs) ? [] : [{ id, at, theirs, order }];
  }
  return (await pMap(ids, pair, CONCURRENCY)).flat();
}

async function settlementsFromApi({ start, end }: Bounds): Promise<Settlements> {
  const [from, knownUntil] = [start - LATE_CAPTURE, Math.min(now(), end + SLOW_SETTLEMENT)];
  // Fetch transfers first, so that one made meanwhile cannot appear without its lines.
  const transfers = (await listSettlements(from, knownUntil)).map(
    ({ id, amount, status, utr, created_at: at }) => ({
      id,
      amount: status === 'failed' ? 0 : amount,
      utr: utr ?? undefined,
      at: at * SECOND,
    }),
  );
  const months = monthsOf({ from: istDay(from), to: istDay(knownUntil) });
  const lines = (await pMap(months, listSettlementLines, { concurrency: 1 })).flat().map(lineFromApi);
  return { lines: deduplicateLines(lines), transfers, knownUntil };
}

async function settlementsFromUploads({ start, end }: Bounds): Promise<Settlements> {
  const uploads = (await findUploads(keyMode(), start - LATE_CAPTURE))
    .filter(({ firstAt }) => firstAt < end + SLOW_SETTLEMENT)
    .toSorted((a, b) => a.uploadedAt - b.uploadedAt);
  const lines = (await pMap(uploads, ({ id }) => loadLines(id), CONCURRENCY)).flat();
  // An uploaded report that ends early must not make the rest of the period look settled on time.
  const knownUntil = Math.max(Math.min(end, now()), ...uploads.map(({ lastAt }) => lastAt));
  return { lines: deduplicateLines(lines), knownUntil };
}

type Progress = (percent: number, step: string) => Promise<unknown>;

export async function gatherReconciliationData(
  run: Reconciliation,
  progress: Progress,
): Promise<Omit<ReconciliationData, 'carried'>> {
  const bounds = boundsOf(run);
  const [from, to] = [bounds.start - LATE_CAPTURE, Math.min(bounds.end, now() + SECOND)];
  const listed = new Map<string, GatewayPayment>();
  // A week at a time, which shows progress and keeps each listing's `skip` small.
  for (let start = from; start < to; start += 7 * DAY) {
    await progress(
      Math.round((50 * (start - from)) / (to - from)),
      `Reading Razorpay's payments: ${listed.size} so far`,
    );
    for (const payment of await listPayments(start, Math.min(to, start + 7 * DAY)))
      listed.set(payment.id, payment);
  }
  await progress(50, 'Reading settlements');
  const settlements = await (run.source === 'api' ? settlementsFromApi : settlementsFromUploads)(bounds);
  await progress(65, 'Reading refunds and disputes');
  const { paymentIds, ...reversals } = await recordMissedReversals(bounds, listed, settlements.lines);
  await progress(75, 'Matching payments with our orders');
  const pairs = await matchPayments(bounds, listed);
  const settledInPeriod = settlements.lines.filter(({ settledAt }) => within(bounds, settledAt));
  const origins = await findOrigins(settledInPeriod, pairs, listed, paymentIds);
  return { ...bounds, ...reversals, ...settlements, pairs, origins };
}
