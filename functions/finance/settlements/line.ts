import { SECOND } from '#shared/time';
import type { GatewaySettlementLine } from '../../commerce/orders';

/** One row of Razorpay's settlement report, from its API or from an export. Money is in paise. */
export interface SettlementLine {
  entityId: string;
  /** `payment`, `refund`, `adjustment` or `transfer`. */
  type: string;
  amount: number;
  /** Excludes tax. */
  fee: number;
  tax: number;
  /** Credit less debit. */
  net: number;
  onHold?: boolean;
  disputeId?: string;
  /** Set together with `settledAt`, once the line is settled. */
  settlementId?: string;
  settledAt?: number;
  utr?: string;
}

export function lineFromApi(line: GatewaySettlementLine): SettlementLine {
  const { entity_id: entityId, type, amount, settlement_id: settlementId, settled_at: settledAt } = line;
  const [fee, tax] = [line.fee ?? 0, line.tax ?? 0];
  return {
    entityId,
    type,
    amount,
    fee: fee - tax,
    tax,
    net: line.credit - line.debit,
    onHold: !!line.on_hold,
    disputeId: line.dispute_id ?? undefined,
    ...(settlementId &&
      settledAt && { settlementId, settledAt: settledAt * SECOND, utr: line.settlement_utr ?? undefined }),
  };
}

/** Razorpay deducts a lost dispute as an adjustment with the dispute's id. */
export const isChargeback = ({ type, disputeId, net }: SettlementLine) =>
  type === 'adjustment' && !!disputeId && net < 0;

/** The id of the payment, refund or dispute that the line settles. */
export const settledEntityId = (line: SettlementLine) =>
  (isChargeback(line) && line.disputeId) || line.entityId;

/** One line per entity. A settled line beats an unsettled one; otherwise the later wins. */
export function deduplicateLines(lines: SettlementLine[]) {
  const kept = new Map<string, SettlementLine>();
  for (const line of lines)
    if (line.settledAt || !kept.get(line.entityId)?.settledAt) kept.set(line.entityId, line);
  return [...kept.values()];
}
