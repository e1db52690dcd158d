import { formatMoney } from '#shared/commerce/money';
import type { Statement } from '#shared/finance/api';
import { groupBy } from '#shared/group-by';
import { sumOf } from '#shared/sum';
import { DAY, longIstDate } from '#shared/time';
import { isCaptured, type SettlementNote } from '../../commerce/orders';
import { type SettlementLine, settledEntityId } from '../settlements/line';
import type { ReconciliationData, Finding, Movement, LineOrigin } from './model';
import { isAdjustment, transfersOf } from './transfers';

/** Razorpay's usual cycle is two working days, which a weekend and a holiday can stretch. */
const SETTLED_WITHIN = 7 * DAY;

const dueOf = ({ kind, amount, fee, tax }: Movement) => (kind === 'payment' ? amount : -amount) - fee - tax;
const netOfLines = (lines: SettlementLine[]) => sumOf(lines, ({ net }) => net);
const settledBefore = (time: number, lines: SettlementLine[]) =>
  lines.filter(({ settledAt }) => settledAt && settledAt < time);

type LinesOf = (id: string) => SettlementLine[];

/** What the period's payments, refunds and lost disputes should settle for. Only payments state a fee. */
function movementsOf(
  { start, end, pairs, refunds, disputes }: ReconciliationData,
  linesOf: LinesOf,
): Movement[] {
  const charged = (id: string) => ({
    fee: sumOf(linesOf(id), ({ fee }) => fee),
    tax: sumOf(linesOf(id), ({ tax }) => tax),
  });
  return [
    ...pairs.flatMap(({ id, at, theirs, ours, order }): Movement[] => {
      if (!theirs || !isCaptured(theirs)) return [];
      const { amount, fee, wallet } = theirs;
      const tax = theirs.tax ?? 0;
      const charges = typeof fee === 'number' ? { fee: fee - tax, tax } : charged(id);
      const orderId = ours?.orderId ?? order?.id;
      return [
        { id, kind: 'payment', paymentId: id, orderId, at, amount, ...charges, paypal: wallet === 'paypal' },
      ];
    }),
    ...refunds
      .filter(({ theirs }) => theirs.status === 'processed' || linesOf(theirs.id).length > 0)
      .map(({ ours: { id, paymentId, orderId, createdAt: at, amount }, paypal }): Movement => ({
        id,
        kind: 'refund',
        paymentId,
        orderId,
        at,
        amount,
        ...charged(id),
        paypal,
      })),
    // An overturned dispute was still deducted, and was returned as an adjustment.
    ...disputes.flatMap(
      ({ id, paymentId, orderId, undone, bookedAt: at = undone?.bookedAt ?? 0, amount }): Movement[] =>
        at >= start && at < end
          ? [{ id, kind: 'dispute', paymentId, orderId, at, amount, ...charged(id) }]
          : [],
    ),
  ];
}

function checkSettlement(
  movement: Movement,
  lines: SettlementLine[],
  { start, knownUntil }: ReconciliationData,
): Finding[] {
  const { id: subject, kind, paymentId, orderId, at, checked } = movement;
  const about = { subject, paymentId, orderId, at: Math.max(at, start) };
  const [due, settled] = [dueOf(movement), settledBefore(Infinity, lines)];
  if (settled.length > 0) {
    const detail = `${formatMoney(due)} was due, and ${settled[0]?.settlementId} holds ${formatMoney(netOfLines(settled))}.`;
    const amount = due - netOfLines(settled);
    return amount === 0 || checked ? [] : [{ ...about, kind: 'settledShort', amount, detail }];
  }
  const held = lines.some(({ onHold }) => onHold);
  if (kind !== 'payment' || !(held || at + SETTLED_WITHIN < knownUntil)) return [];
  const detail = `It was captured on ${longIstDate(at)}, and ${held ? 'Razorpay has put it on hold' : 'is in no settlement'}.`;
  return [{ ...about, kind: 'notSettled', amount: due, detail }];
}

function describeUnexplained(line: SettlementLine): Finding {
  const { type, net, settlementId, settledAt = 0 } = line;
  const what = `a ${net < 0 ? 'debit' : 'credit'} of ${formatMoney(Math.abs(net))}`;
  return {
    kind: 'unexplained',
    subject: settledEntityId(line),
    at: settledAt,
    amount: -net,
    detail: `${settlementId} holds ${what}, of the type "${type}", that matches nothing in our books.`,
  };
}

/** Reconciles the period's money with the bank transfers. Each figure is summed directly, never a plug. */
export function tieOut(evidence: ReconciliationData) {
  const { start, end, lines } = evidence;
  const bySubject = groupBy(lines, settledEntityId);
  const linesOf: LinesOf = (id) => bySubject.get(id) ?? [];
  const own = movementsOf(evidence, linesOf);
  const ownIds = new Set(own.map(({ id }) => id));
  const carried = evidence.carried.filter(({ id }) => !ownIds.has(id));
  const followed = [...own.filter(({ paypal }) => !paypal), ...carried];
  const followedIds = new Set(followed.map(({ id }) => id));

  const arrived = (id: string, by = end) => settledBefore(by, linesOf(id));
  const settled = followed.filter(({ id }) => arrived(id).length > 0);
  const waiting = followed.filter(({ id }) => arrived(id).length === 0);
  const isHeld = ({ id }: Movement) => linesOf(id).some(({ onHold }) => onHold);
  const others = lines.filter(
    (line) =>
      !followedIds.has(settledEntityId(line)) &&
      (line.settledAt ?? 0) >= start &&
      (line.settledAt ?? 0) < end,
  );
  const adjustments = others.filter(isAdjustment);
  const from = (origin?: LineOrigin) =>
    others.filter((line) => !isAdjustment(line) && evidence.origins.get(settledEntityId(line)) === origin);
  const unexplained = from(undefined);
  const broughtForwardParts = {
    unsettled: sumOf(carried, dueOf),
    otherPeriods:
      netOfLines(from('otherPeriods')) - sumOf(settled, ({ id }) => netOfLines(arrived(id, start))),
    otherStages: netOfLines(from('otherStages')),
    unexplained: netOfLines(unexplained),
  };
  const transfers = transfersOf(evidence);
  const amountOf = (kind: Movement['kind']) =>
    sumOf(own, (movement) => (movement.kind === kind ? movement.amount : 0));

  const statement: Statement = {
    gross: amountOf('payment'),
    refunds: amountOf('refund'),
    disputes: amountOf('dispute'),
    fees: sumOf([...own, ...adjustments], ({ fee }) => fee),
    tax: sumOf([...own, ...adjustments], ({ tax }) => tax),
    adjustments: sumOf(adjustments, ({ net, fee, tax }) => net + fee + tax),
    paypal: sumOf(
      own.filter(({ paypal }) => paypal),
      dueOf,
    ),
    broughtForward: sumOf(Object.values(broughtForwardParts), (part) => part),
    broughtForwardParts,
    transferred: sumOf(transfers, ({ amount }) => amount),
    short:
      sumOf(settled, (movement) => dueOf(movement) - netOfLines(arrived(movement.id))) +
      sumOf(transfers, ({ unsent }) => unsent),
    onHold: sumOf(waiting.filter(isHeld), dueOf),
    inTransit: sumOf(
      waiting.filter((movement) => !isHeld(movement)),
      dueOf,
    ),
  };

  const findings = [
    ...followed.flatMap((movement) => checkSettlement(movement, linesOf(movement.id), evidence)),
    ...[...unexplained, ...adjustments.filter(({ net }) => net < 0)].map(describeUnexplained),
    ...transfers
      .filter(({ unsent }) => unsent !== 0)
      .map(({ id: subject, at, amount, unsent }): Finding => ({
        kind: 'settledShort',
        subject,
        at,
        amount: unsent,
        detail: `Its lines add up to ${formatMoney(amount + unsent)}, and ${formatMoney(amount)} was transferred.`,
      })),
  ];
  const utrOf = new Map(transfers.map(({ id, utr }) => [id, utr]));
  const notes = followed.flatMap(({ id: entityId, paymentId }): SettlementNote[] => {
    const found = arrived(entityId, Infinity);
    const { settlementId, settledAt, utr } = found[0] ?? {};
    if (!settlementId || !settledAt) return [];
    return [
      {
        paymentId,
        entityId,
        settlementId,
        settledAt,
        utr: utr ?? utrOf.get(settlementId),
        net: netOfLines(found),
      },
    ];
  });
  const unsettled = waiting.map((movement) => ({
    ...movement,
    checked: arrived(movement.id, Infinity).length > 0,
  }));
  return { statement, transfers, findings, notes, unsettled };
}
