import type { Words } from '#shared/discovery/site/words';
import { type Translatable } from '#shared/text/messages';
import type { Write } from '../../../platform/table';
import type { Cap } from '../../caps';
import type { Order, OrderTerms } from '../model';
import type { Reversal } from '../reversals/store';

/** Given a purchase's days or coins, returns how many a reversal takes back. */
export type ReversedShare = (size: number) => number;

export type TakenBack = { writes: Write[] } & NonNullable<Reversal['takenBack']>;

/** How one student stands towards a product before they order it. */
export interface BuyerStanding {
  upgrade?: OrderTerms['upgrade'];
  /** What the upgrade counts for, in the terms of the price. */
  credit?: number;
  /** Present if the purchase would take a seat. */
  seatCap?: Cap;
}

export interface Granted {
  writes: Write[];
  validity?: Order['validity'];
  /** The student has bought the same since placing this order. */
  alreadyHeld?: boolean;
  /** Why only finance may commit the writes. */
  objection?: 'soldOut' | 'creditGone';
}

/** The behaviour that differs between the kinds of product. */
export interface Product {
  /** Throws if the student may not buy the product now. */
  checkBuyer: (userId: string) => Promise<BuyerStanding>;
  grant: (order: Order) => Promise<Granted>;
  /** `isWhole` says that all of the payment has now gone back. */
  takeBack: (order: Order, share: ReversedShare, isWhole: boolean) => Promise<TakenBack>;
  /** Returns what was taken back, when a refund or a dispute is overturned. `count` is what that one took. */
  giveBack: (order: Order, count: number) => Promise<Write[]>;
  /** The description of the supply on an invoice. */
  invoiceLine: (order: Pick<Order, 'validity'>) => string;
  /** The mailed receipt's sentence on what the buyer now has. */
  receiptLine: (order: Pick<Order, 'validity'>, words: Words) => Translatable;
  /** Which balance holds its revenue until that is earned. */
  account: 'fuel' | 'coins' | 'courses';
}
