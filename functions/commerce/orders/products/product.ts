import type { Write } from '../../../platform/table';
import type { Order } from '../model';
import type { Reversal } from '../reversals/store';

/** Of a purchase's days or coins, the part that a reversal undoes. */
export type Share = (size: number) => number;

export type TakenBack = { writes: Write[] } & NonNullable<Reversal['takenBack']>;

/** All that differs between the kinds of thing that are sold. */
export interface Product {
  /** Throws if the student may not buy it now. */
  checkBuyer?: (userId: string) => Promise<void>;
  /** `hadFuel` says that the student has bought a subscription since they ordered this one. */
  grant: (order: Order) => Promise<{ writes: Write[]; validity?: Order['validity']; hadFuel?: boolean }>;
  takeBack: (order: Order, share: Share) => Promise<TakenBack>;
  /** Returns days or coins that were taken back, when their refund or dispute is overturned. */
  giveBack: (order: Order, count: number) => Promise<Write[]>;
  /** The supply, as an invoice names it. */
  invoiceLine: (order: Pick<Order, 'validity'>) => string;
  /** What a mailed receipt says that the student now has. */
  receiptLine: (order: Pick<Order, 'validity'>) => string;
  /** When the money becomes revenue. */
  earned: 'daily' | 'whenSpent';
}
