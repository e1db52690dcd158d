import { byKind } from '#shared/by-kind';
import type { AppliedCoupon } from '#shared/commerce/coupons/api';
import type { OrderView } from '#shared/commerce/orders/api';
import type { Discounts, Quote } from '#shared/commerce/orders/quote';
import type { PlaceOfSupply } from '#shared/commerce/orders/states';
import { validityPhrase, type Validity } from '#shared/commerce/products/validity';
import type { Seller } from '#shared/config';
import { DEFAULT_WORDS, planTitle, type Words, coinsPhrase } from '#shared/discovery/site/words';
import type { OfflinePayment } from '#shared/finance/offline-sales-api';
import { phrase } from '#shared/text/messages';
import type { BillingAddress } from '../../accounts/account';
import type { Plan } from '../plans';

export type KeyMode = 'test' | 'live';

interface Buyer {
  address: BillingAddress;
  email?: string;
  gstin?: string;
  legalName?: string;
}

/** A course or a bundle, as it was sold. */
export interface CoursesPlan {
  kind: 'courses';
  id: string;
  name: string;
  price: number;
  includesGst?: boolean;
  courseIds: string[];
  validity: Validity;
  maxSeats?: number;
}

/** Seats in a course or a bundle, sold outside Razorpay. `price` is for all of them. */
export interface SeatsPlan extends Omit<CoursesPlan, 'kind'> {
  kind: 'seats';
  seats: number;
}

export type SoldPlan = (Plan | CoursesPlan | SeatsPlan) & {
  /** The operator's words for Fuel and coins at the time of the sale, if they had saved any. */
  words?: Words;
};

export const wordsOf = ({ words }: SoldPlan) => words ?? DEFAULT_WORDS;

/** What the buyer agreed to. The order stores a snapshot, unaffected by later price or address changes. */
export interface OrderTerms {
  plan: SoldPlan;
  coupon?: AppliedCoupon & { usesPerStudent: number; maxUses?: number };
  /** The student's entitlements that count towards a bundle's price. */
  upgrade?: { entitlementIds: string[]; names: string[] };
  discounts?: Discounts;
  /** Present for a sale outside Razorpay, which has no student and no capture. */
  offline?: OfflinePayment;
  buyer: Buyer;
  /** Absent only on a free order of an academy that takes no payments. */
  seller?: Seller;
  placeOfSupply: PlaceOfSupply;
  quote: Quote;
}

export interface Order extends OrderTerms {
  id: string;
  userId: string;
  stage: string;
  mode: KeyMode;
  /** Optimistic lock: incremented by every write, 0 before the first. */
  version: number;
  status: OrderView['status'];
  reason?: string;
  createdAt: number;
  updatedAt: number;
  /** A payment begun by this time gets the quote's price. */
  quoteUntil: number;
  gatewayOrderId?: string;
  /** When the sweep next polls Razorpay for this order. */
  checkAt?: number;
  /** The payment that awaits capture, was granted or is parked. */
  paymentId?: string;
  method?: string;
  /** What Razorpay charged on top of the total, if the customer bears its fee. */
  customerFee?: number;
  /** The original total, if finance accepted a different amount and `quote` was repriced to match. */
  quotedTotal?: number;
  paidAt?: number;
  validity?: OrderView['validity'];
  invoice?: OrderView['invoice'];
  /** Every payment that was ever parked on this order. */
  parkedIds?: string[];
  returned?: OrderView['returned'];
  creditNotes?: OrderView['creditNotes'];
  /** What remains of the invoice after credit notes. Absent while there are none. */
  uncredited?: Quote;
  /** The seats of a sale outside Razorpay. */
  poolId?: string;
  /** The student's account was erased, so nothing may be written under their id again. */
  erased?: true;
}

export const isSettled = ({ status }: Order) => status === 'paid' || status === 'parked';

export const isCorrectable = ({ invoice, seller, uncredited, returned }: Order) =>
  invoice?.state === 'ready' && !!seller?.gstin && uncredited?.total !== 0 && !returned?.whole;

/** Always includes the months, the coins or the validity, whatever the operator has named the plan. */
export const planPhrase = (plan: SoldPlan) =>
  byKind(plan, {
    fuel: ({ name, months }) =>
      phrase('{name}, {length}', {
        name: planTitle(name, wordsOf(plan)),
        length: validityPhrase({ kind: 'months', months }),
      }),
    coins({ name, coins }) {
      const size = coinsPhrase(coins, wordsOf(plan));
      return name.replaceAll(',', '') === size.english
        ? { ...size, english: name }
        : phrase('{name} ({size})', { name, size });
    },
    courses: ({ name, validity }) => phrase('{name}, {length}', { name, length: validityPhrase(validity) }),
    seats: ({ name, seats, validity }) =>
      phrase('{count, plural, one {# seat} other {# seats}} in {name}, {length}', {
        count: seats,
        name,
        length: validityPhrase(validity),
      }),
  });

export const describePlan = (plan: SoldPlan) => planPhrase(plan).english;

export const withGstin = <Record extends OrderTerms>(terms: Record) => ({
  ...terms,
  gstin: terms.buyer.gstin,
});
