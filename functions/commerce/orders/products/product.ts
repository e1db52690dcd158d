import type { Fuel } from '#shared/commerce/fuel/rules';
import type { Write } from '../../../platform/table';
import type { Order } from '../model';
import type { Reversal } from '../reversals/store';

/** Given a purchase's days or coins, returns how many a reversal takes back. */
export type ReversedShare = (size: number) => number;

export type TakenBack = { writes: Write[] } & NonNullable<Reversal['takenBack']>;

/** The behaviour that differs between the kinds of product. */
export interface Product {
  /** Throws if the student may not buy the product now. */
  checkBuyer?: (fuel: Fuel | undefined) => void;
  /** `hadFuel` is true if the student has bought another subscription since placing this order. */
  grant: (order: Order) => Promise<{ writes: Write[]; validity?: Order['validity']; hadFuel?: boolean }>;
  takeBack: (order: Order, share: ReversedShare) => Promise<TakenBack>;
  /** Returns days or coins that were taken back, when their refund or dispute is overturned. */
  giveBack: (order: Order, count: number) => Promise<Write[]>;
  /** The description of the supply on an invoice. */
  invoiceLine: (order: Pick<Order, 'validity'>) => string;
  /** The mailed receipt's sentence on what the student now has. */
  receiptLine: (order: Pick<Order, 'validity'>) => string;
  /** When the revenue is recognized. */
  earned: 'daily' | 'whenSpent';
}
