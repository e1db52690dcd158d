import type { Flows, Transfer } from '#shared/finance/api';
import { groupBy } from '#shared/group-by';
import { sumOf } from '#shared/sum';
import { isChargeback, type SettlementLine } from '../settlements/line';
import type { ReconciliationData } from './model';

export const netOf = ({ gross, refunds, disputes, fees, tax, adjustments }: Flows) =>
  gross - refunds - disputes - fees - tax + adjustments;

export const isAdjustment = (line: SettlementLine) =>
  line.type !== 'payment' && line.type !== 'refund' && !isChargeback(line);

function flowsOf(lines: SettlementLine[]): Flows {
  const amountOf = (test: (line: SettlementLine) => boolean) =>
    sumOf(lines.filter(test), ({ amount }) => amount);
  return {
    gross: amountOf(({ type }) => type === 'payment'),
    refunds: amountOf(({ type }) => type === 'refund'),
    disputes: amountOf(isChargeback),
    fees: sumOf(lines, ({ fee }) => fee),
    tax: sumOf(lines, ({ tax }) => tax),
    adjustments: sumOf(lines.filter(isAdjustment), ({ net, fee, tax }) => net + fee + tax),
  };
}

/** The period's bank transfers, oldest first. `unsent` is their lines' total less what the bank received. */
export function transfersOf({
  start,
  end,
  lines,
  transfers = [],
}: ReconciliationData): (Transfer & { unsent: number })[] {
  const linesOf = groupBy(lines, ({ settlementId }) => settlementId ?? '');
  const sent = new Map(transfers.map((transfer) => [transfer.id, transfer]));
  return [...new Set([...linesOf.keys(), ...sent.keys()])]
    .map((id) => {
      const [own, transfer] = [linesOf.get(id) ?? [], sent.get(id)];
      const [flows, credited] = [flowsOf(own), sumOf(own, ({ net }) => net)];
      const amount = transfer?.amount ?? credited;
      const utr = transfer?.utr ?? own.find((line) => line.utr)?.utr;
      const at = own[0]?.settledAt ?? transfer?.at ?? 0;
      return { ...flows, id, utr, at, amount, short: netOf(flows) - amount, unsent: credited - amount };
    })
    .filter(({ at }) => at >= start && at < end)
    .toSorted((a, b) => a.at - b.at);
}
