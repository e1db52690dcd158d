import type { Difference } from '#shared/finance/api';
import type { Capture, GatewayPayment, GatewayRefund, Order, Reversal } from '../../commerce/orders';
import type { Line } from '../settlements/line';

/** A difference as a run finds it, before anyone has looked at it. */
export type Finding = Omit<Difference, 'id' | 'status' | 'resolution' | 'outcome'>;

/** A payment as each side knows it. */
export interface Pair {
  id: string;
  /** Which period it belongs to: the time of our capture, or else of its start at Razorpay. */
  at: number;
  theirs?: GatewayPayment;
  ours?: Capture;
  /** Read only for a payment of which we have no capture. */
  order?: Order;
  /** Of what we booked as gone back, the part that Razorpay has undone. */
  cameBack?: number;
}

/** Money that Razorpay owes us, or we it, until a settlement holds it. */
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
  /** It was carried forward with its settlement already checked. */
  checked?: boolean;
}

export interface BankTransfer {
  id: string;
  amount: number;
  utr?: string;
  at: number;
}

export interface Settlements {
  lines: Line[];
  /** An export has none. Its transfers are then what their lines add up to. */
  transfers?: BankTransfer[];
  /** Nothing is known of settlements after this time. */
  knownUntil: number;
}

/** Why a settlement holds something that is not the period's own. */
export type Origin = 'otherPeriods' | 'otherStages';

/** All that a run compares. */
export interface Evidence extends Settlements {
  start: number;
  /** The first instant after the period. */
  end: number;
  pairs: Pair[];
  refunds: { theirs: GatewayRefund; ours: Reversal; paypal: boolean }[];
  /** Begun or lost in the period. */
  disputes: Reversal[];
  /** By the id of a payment, refund or dispute that was settled in the period. One without is unexplained. */
  origins: Map<string, Origin | undefined>;
  /** Left unsettled by the closed month before. */
  carried: Movement[];
}
