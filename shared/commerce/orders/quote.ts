import { percentOf, shareOf } from '../money';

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
  const taxAt = (percent: number) => shareOf(total, percent, 100 + GST_PERCENT);
  const [half, igst] = [quote.cgst > 0 ? taxAt(GST_PERCENT / 2) : 0, quote.igst > 0 ? taxAt(GST_PERCENT) : 0];
  const { taxable } = withTaxes(total, half, igst);
  return withTaxes(total, half, igst, Math.max(0, quote.price - taxable));
}

/** A quote's discount as the coupon's part, and whatever else came off at payment, such as a bank's offer. */
export function splitDiscount({ price, discount }: Quote, couponPercent = 0) {
  const coupon = percentOf(price, couponPercent);
  // A correction of the taxes can move the price by a paisa, and the coupon's share with it.
  if (couponPercent > 0 && Math.abs(discount - coupon) <= 1) return { coupon: discount, atPayment: 0 };
  return coupon <= discount ? { coupon, atPayment: discount - coupon } : { coupon: 0, atPayment: discount };
}

/** The taxes that a quote holds, as a summary or an invoice lists them. */
export const taxLines = ({ cgst, sgst, igst }: Quote) =>
  [
    { label: `CGST ${GST_PERCENT / 2}%`, amount: cgst },
    { label: `SGST ${GST_PERCENT / 2}%`, amount: sgst },
    { label: `IGST ${GST_PERCENT}%`, amount: igst },
  ].filter(({ amount }) => amount > 0);
