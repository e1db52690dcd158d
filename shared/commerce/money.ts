export const CURRENCY = 'INR';
export const CURRENCY_SYMBOL = '₹';

/** Razorpay neither takes nor refunds anything smaller. */
export const SMALLEST_PAYMENT = 100;

/** Created lazily, as loading the locale would slow every cold start. */
const formats: Intl.NumberFormat[] = [];

const numberFormat = (decimals: number) =>
  (formats[decimals] ??= new Intl.NumberFormat('en-IN', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  }));

/** `₹1,499` or `₹500.49`. Use `alwaysPaise` to align a column of figures. */
export function formatMoney(paise: number, { alwaysPaise = false } = {}) {
  const rounded = Math.round(Math.abs(paise));
  const format = numberFormat(alwaysPaise || rounded % 100 !== 0 ? 2 : 0);
  return `${paise < 0 ? '−' : ''}${CURRENCY_SYMBOL}${format.format(rounded / 100)}`;
}

/** A share of an amount in whole paise, half up. Counting in hundredths of a percent keeps it exact. */
export const percentOf = (paise: number, percent: number) =>
  Math.floor((paise * Math.round(percent * 100) + 5000) / 10_000);

/** `part / whole` of an amount, to the nearest paisa or coin. */
export const shareOf = (amount: number, part: number, whole: number) => Math.round((amount * part) / whole);

/** `-500.49`, as a spreadsheet or a field takes it. */
export const toRupeeString = (paise: number) => (paise / 100).toFixed(2);
