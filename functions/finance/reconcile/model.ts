import type { Difference } from '#shared/finance/api';
import type { Capture, GatewayPayment, GatewayRefund, Order, Reversal } from '../../commerce/orders';
import type { SettlementLine } from '../settlements/line';

/** A difference as a reconciliation run finds it, before anyone has reviewed it. */
export type Finding = Omit<Difference, 'id' | 'status' | 'resolution' | 'outcome'>;

/** A payment as we and Razorpay each record it. */
export interface PaymentPair {
  id: string;
  /** Decides the payment's period: the time of our capture, or else of its creation at Razorpay. */
  at: number;
  theirs?: GatewayPayment;
  ours?: Capture;
  /** Loaded only for a payment of which we have no capture. */
  order?: Order;
  /** The part of what we booked as returned that Razorpay has since overturned. */
  overturnedAmount?: number;
}

/** Money that Razorpay owes us, or that we owe Razorpay, until it is settled. */
export interface Movement {
  id: string;
  kind: 'payment' | 'refund' | 'dispute';
  paymentId: string;
  orderId?: string;
  at: number;
  amount: number;
  fee: number;
  tax: number;
  paypal?: boolean;
  /** Carried forward from a run that already checked its settlement. */
  checked?: boolean;
}

export interface BankTransfer {
  id: string;
  amount: number;
  utr?: string;
  at: number;
}

export interface Settlements {
  lines: SettlementLine[];
  /** Absent for an uploaded file, which lists no bank transfers; we sum its lines by settlement id. */
  transfers?: BankTransfer[];
  /** Nothing is known of settlements after this time. */
  knownUntil: number;
}

/** Why a settlement contains a line that does not belong to this period. */
export type LineOrigin = 'otherPeriods' | 'otherStages';

/** Everything that a reconciliation run compares. */
export interface ReconciliationData extends Settlements {
  start: number;
  /** The first instant after the period. */
  end: number;
  pairs: PaymentPair[];
  refunds: { theirs: GatewayRefund; ours: Reversal; paypal: boolean }[];
  /** Disputes opened or lost in the period. */
  disputes: Reversal[];
  /** Keyed by the id of a payment, refund or dispute settled in the period. No origin means unexplained. */
  origins: Map<string, LineOrigin | undefined>;
  /** Left unsettled by the previous closed month. */
  carried: Movement[];
}
