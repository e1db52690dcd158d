import { formatMoney, percentOf, shareOf } from '../money';

export const GST_PERCENT = 18;

/** `none` is for a seller who is not registered for GST. */
export type Supply = 'withinState' | 'betweenStates' | 'none';

/** In paise. The parts are stored, and never derived from the total. */
export interface Quote {
  price: number;
  discount: number;
  taxable: number;
  cgst: number;
  sgst: number;
  igst: number;
  total: number;
}

/** The discount comes off first, since tax is due only on what is charged. */
export function makeQuote(price: number, discountPercent: number, supply: Supply): Quote {
  const discount = percentOf(price, discountPercent);
  const taxable = price - discount;
  const half = supply === 'withinState' ? percentOf(taxable, GST_PERCENT / 2) : 0;
  const igst = supply === 'betweenStates' ? percentOf(taxable, GST_PERCENT) : 0;
  return { price, discount, taxable, cgst: half, sgst: half, igst, total: taxable + 2 * half + igst };
}

function withTaxes(total: number, half: number, igst: number, discount = 0): Quote {
  const taxable = total - 2 * half - igst;
  return { price: taxable + discount, discount, taxable, cgst: half, sgst: half, igst, total };
}

function withinTotal(total: number, supply: Supply) {
  const taxAt = (percent: number) => shareOf(total, percent, 100 + GST_PERCENT);
  const half = supply === 'withinState' ? taxAt(GST_PERCENT / 2) : 0;
  return withTaxes(total, half, supply === 'betweenStates' ? taxAt(GST_PERCENT) : 0);
}

/** Splits `amount` off a quote, with its share of each tax. The parts always add up to the whole. */
export function splitQuote({ cgst, igst, total }: Quote, amount: number) {
  const part = withTaxes(amount, shareOf(cgst, amount, total), shareOf(igst, amount, total));
  return { part, rest: withTaxes(total - amount, cgst - part.cgst, igst - part.igst) };
}

/** The same total under other taxes. They round differently, so the taxable value may move by a paisa. */
export function retaxQuote(quote: Quote, supply: Supply) {
  if (quote.igst > 0 === (supply === 'betweenStates')) return quote;
  const { cgst, igst } = makeQuote(quote.taxable, 0, supply);
  return withTaxes(quote.total, cgst, igst, quote.discount);
}

/**
 * The same sale at another tax-inclusive total. A shortfall becomes a discount, and an excess raises the
 * price.
 */
export function requote(quote: Quote, total: number) {
  const supply = quote.cgst > 0 ? 'withinState' : quote.igst > 0 ? 'betweenStates' : 'none';
  const { cgst, igst, taxable } = withinTotal(total, supply);
  return withTaxes(total, cgst, igst, Math.max(0, quote.price - taxable));
}

/** The parts of a quote's discount, without GST. */
export interface Discounts {
  upgrade: number;
  coupon: number;
}

interface Offer {
  price: number;
  includesGst?: boolean;
  /** What the student's other products count for. It and a flat coupon are in the price's own terms, with GST or without. */
  credit?: number;
  coupon?: { percent: number; amount?: number };
}

/** An upgrade's credit comes off first, and the coupon off the rest. A price that includes GST is paid to the paisa. */
export function quoteOffer({ price, includesGst, credit = 0, coupon }: Offer, supply: Supply) {
  const upgraded = Math.max(0, price - credit);
  const charged = Math.max(0, upgraded - (coupon?.amount ?? percentOf(upgraded, coupon?.percent ?? 0)));
  const taxed = (amount: number) =>
    includesGst ? withinTotal(amount, supply) : makeQuote(amount, 0, supply);
  const quote = taxed(charged);
  // Rounding can give a paisa less a higher taxable value, and a discount must never be negative.
  const beforeCoupon = Math.max(quote.taxable, taxed(upgraded).taxable);
  const full = Math.max(beforeCoupon, taxed(price).taxable);
  const discounts: Discounts = { upgrade: full - beforeCoupon, coupon: beforeCoupon - quote.taxable };
  return { quote: { ...quote, price: full, discount: full - quote.taxable }, discounts };
}

interface Discounted {
  quote: Quote;
  coupon?: { code: string; percent: number; amount?: number };
  /** Absent before format 4, when a coupon's percentage was the only discount. */
  discounts?: Discounts;
}

/** A quote's discount in its parts, with whatever else came off at payment, such as a bank's offer. */
export function splitDiscount({ quote: { price, discount }, coupon, discounts }: Discounted) {
  const parts = discounts ?? { upgrade: 0, coupon: percentOf(price, coupon?.percent ?? 0) };
  const rest = discount - parts.upgrade - parts.coupon;
  // A correction of the taxes can move the price by a paisa, and the coupon's share with it.
  if (parts.coupon > 0 && Math.abs(rest) <= 1) return { ...parts, coupon: parts.coupon + rest, atPayment: 0 };
  return rest >= 0 ? { ...parts, atPayment: rest } : { upgrade: 0, coupon: 0, atPayment: discount };
}

/** `15%` or `₹500`. */
export const describeCouponSize = ({ percent, amount }: { percent: number; amount?: number }) =>
  amount ? formatMoney(amount) : `${percent}%`;

/** The taxes that a quote holds, as a summary or an invoice lists them. */
export const taxLines = ({ cgst, sgst, igst }: Quote) =>
  [
    { label: `CGST ${GST_PERCENT / 2}%`, amount: cgst },
    { label: `SGST ${GST_PERCENT / 2}%`, amount: sgst },
    { label: `IGST ${GST_PERCENT}%`, amount: igst },
  ].filter(({ amount }) => amount > 0);
