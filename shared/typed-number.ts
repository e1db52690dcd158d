import { pluralize } from './pluralize';
import { withLatinDigits } from './text/digits';

export interface NumberRule {
  min?: number;
  max?: number;
  /** How many digits may follow the point. Any number, if left out. */
  decimals?: number;
}

/** Commas count only where they group thousands, the Indian way or the Western: `7,5` may mean 7.5 or 75. */
const NUMBER =
  /^[+-]?(?:(?:\d+|[1-9]\d?(?:,\d\d)*,\d{3}|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A number as people type one, such as `₹1,302.89` or `7.5%`. Anything else is NaN, and never some other number. */
export function readTypedNumber(typed: string) {
  const text = withLatinDigits(typed)
    .trim()
    .replace(/^(?:₹|rs\.?)\s*|\s*%$/gi, '')
    .replace('−', '-');
  return NUMBER.test(text) ? Number(text.replaceAll(',', '')) : NaN;
}

/** The validation error for a typed number, if there is one. */
export function numberProblem(typed: string, { min = -Infinity, max = Infinity, decimals }: NumberRule) {
  const number = readTypedNumber(typed);
  if (!Number.isFinite(number)) return `Write a number, such as ${decimals === 0 ? '12' : '12.5'}`;
  if (decimals !== undefined && Number(number.toFixed(decimals)) !== number)
    return decimals === 0
      ? 'Use a whole number'
      : `Use at most ${pluralize(decimals, 'digit')} after the point`;
  if (number < min) return `Use ${min.toLocaleString('en-IN')} or more`;
  return number > max ? `Use ${max.toLocaleString('en-IN')} or less` : undefined;
}
