import { stringify } from 'csv-stringify/sync';
import { toRupeeString } from '#shared/commerce/money';
import { addDays, istTime, startOfDay } from '#shared/finance/periods';
import { sumOf } from '#shared/sum';
import { HOUR, istDay, istMonth, SECOND, toEpochSeconds } from '#shared/time';
import { paymentEntity, type Sale } from './entities';

const DAYS_TO_SETTLE = 2;
const TIME_OF_TRANSFER = 11 * HOUR;

/** A credit, or if negative a debit, that Razorpay initiates itself. */
export interface Adjustment {
  id: string;
  amount: number;
  created_at: number;
}

/** An item of the settlement report, as the API gives it. */
interface Line {
  entity_id: string;
  type: 'payment' | 'refund' | 'adjustment';
  amount: number;
  debit: number;
  credit: number;
  fee: number;
  tax: number;
  on_hold: boolean;
  created_at: number;
  order_id?: string;
  payment_id?: string;
  dispute_id?: string;
  method?: string;
  settlement_id?: string;
  settled_at?: number;
  settlement_utr?: string;
}

const creditAndDebit = (net: number) => ({
  amount: Math.abs(net),
  credit: Math.max(0, net),
  debit: Math.max(0, -net),
  fee: 0,
  tax: 0,
  on_hold: false,
});

function linesOf({ order, payments, refunds = [], disputes = [] }: Sale): Line[] {
  const ours = payments.filter(({ status, wallet }) => status === 'captured' && wallet !== 'paypal');
  const ofOurs = (each: { payment_id: string }) => ours.some(({ id }) => id === each.payment_id);
  return [
    ...ours
      .filter(({ settles }) => settles !== 'never')
      .map((payment): Line => {
        const { id, amount, fee, tax, method } = paymentEntity(payment);
        const { settles, captured_at: createdAt = payment.created_at } = payment;
        const net = amount - (fee ?? 0) - (typeof settles === 'object' ? settles.shortBy : 0);
        return {
          ...creditAndDebit(net),
          entity_id: id,
          type: 'payment',
          amount,
          fee: fee ?? 0,
          tax: tax ?? 0,
          method,
          on_hold: settles === 'onHold',
          created_at: createdAt,
        };
      }),
    ...refunds
      .filter((refund) => (refund.status === 'processed' || refund.returned_at) && ofOurs(refund))
      .map(({ id, amount, created_at, payment_id }): Line => ({
        ...creditAndDebit(-amount),
        entity_id: id,
        type: 'refund',
        created_at,
        payment_id,
      })),
    ...disputes.filter(ofOurs).flatMap(({ id, amount, deducted_at: at }): Line[] =>
      at
        ? [
            {
              ...creditAndDebit(-amount),
              entity_id: id.replace('disp', 'adj'),
              type: 'adjustment',
              created_at: at,
              dispute_id: id,
            },
          ]
        : [],
    ),
    ...[...refunds, ...disputes].filter(ofOurs).flatMap(({ id, amount, returned_at: at }): Line[] =>
      at
        ? [
            {
              ...creditAndDebit(amount),
              entity_id: id.replace(/^[a-z]+_/, 'adj_r'),
              type: 'adjustment',
              created_at: at,
            },
          ]
        : [],
    ),
  ].map((line) => ({ ...line, order_id: order.id }));
}

/**
 * Recomputes every transfer so far: one each morning, covering everything two days old. A day whose net is
 * zero or less rolls into the next.
 */
export function computeSettlements(sales: Sale[], adjustments: Adjustment[], now: number) {
  const lines = [
    ...sales.flatMap(linesOf),
    ...adjustments.map(({ id, amount, created_at }): Line => ({
      ...creditAndDebit(amount),
      entity_id: id,
      type: 'adjustment',
      created_at,
    })),
  ].toSorted((a, b) => a.created_at - b.created_at || a.entity_id.localeCompare(b.entity_id));
  const settlements = [];
  const payable = lines
    .filter((line) => !line.on_hold)
    .map((line) => ({ line, day: istDay(line.created_at * SECOND) }));
  let waiting: Line[] = [];
  for (const [index, { line, day }] of payable.entries()) {
    waiting.push(line);
    if (payable[index + 1]?.day === day) continue;
    const at = startOfDay(addDays(day, DAYS_TO_SETTLE)) + TIME_OF_TRANSFER;
    const amount = sumOf(waiting, ({ credit, debit }) => credit - debit);
    if (at > now || amount <= 0) continue;
    const stamp = istDay(at).replaceAll('-', '');
    const [id, utr, createdAt] = [`setl_${stamp}`, `SANDBOX${stamp}`, toEpochSeconds(at)];
    settlements.push({ id, entity: 'settlement', amount, status: 'processed', utr, created_at: createdAt });
    for (const each of waiting)
      Object.assign(each, { settlement_id: id, settled_at: createdAt, settlement_utr: utr });
    waiting = [];
  }
  /** What was settled in a month, and what was put on hold in it. */
  const reportOf = (month: string) =>
    lines.filter(
      ({ settled_at: at, on_hold: held, created_at: createdAt }) =>
        (at || held) && istMonth((at ?? createdAt) * SECOND) === month,
    );
  return { settlements, reportOf };
}

const isoTime = (seconds?: number) => seconds && istTime(seconds * SECOND).replace(' ', 'T');
const dayFirst = (seconds?: number) =>
  seconds && istTime(seconds * SECOND).replace(/^(\d+)-(\d+)-(\d+)/, '$3/$2/$1');

const commonCells = (line: Line) => ({
  currency: 'INR',
  tax: toRupeeString(line.tax),
  debit: toRupeeString(line.debit),
  credit: toRupeeString(line.credit),
  order_id: line.order_id,
  dispute_id: line.dispute_id,
  settlement_id: line.settlement_id,
  settlement_utr: line.settlement_utr,
});

/** The two layouts in which the dashboard is known to export the report. */
export const EXPORT_LAYOUTS = {
  dashboard: (line: Line) => ({
    transaction_entity: line.type,
    entity_id: line.entity_id,
    amount: toRupeeString(line.amount),
    'fee (exclusive tax)': toRupeeString(line.fee - line.tax),
    ...commonCells(line),
    payment_method: line.method,
    entity_created_at: dayFirst(line.created_at),
    settled_at: dayFirst(line.settled_at),
  }),
  api: (line: Line) => ({
    entity_id: line.entity_id,
    type: line.type,
    amount: toRupeeString(line.amount),
    fee: toRupeeString(line.fee),
    ...commonCells(line),
    on_hold: String(line.on_hold),
    payment_id: line.payment_id,
    created_at: isoTime(line.created_at),
    settled_at: isoTime(line.settled_at),
  }),
};

export const exportReport = (lines: Line[], layout: keyof typeof EXPORT_LAYOUTS) =>
  stringify(
    lines.map((line): object => EXPORT_LAYOUTS[layout](line)),
    { header: true },
  );
