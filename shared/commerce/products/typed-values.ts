/** Reading a product's terms as people type them. Each reader gives undefined for a text that it cannot read. */
import { DAY, IST_OFFSET, istDay } from '../../time';
import { readTypedNumber } from '../../typed-number';
import { MAX_VALIDITY, type Validity } from './validity';

/** `4999`, `₹4,999.50` or `Rs. 4,999/-`, in paise. */
export function readRupees(typed: string) {
  const paise = 100 * readTypedNumber(typed.replace(/\/-\s*$|^\s*inr/i, ''));
  return !typed.includes('%') && Math.abs(paise - Math.round(paise)) < 1e-6 ? Math.round(paise) : undefined;
}

/** When the day `2028-02-15` begins in India. */
export function readDay(typed: string) {
  const [, year, month = '', day = ''] = /^(20\d\d)[-/.](\d\d?)[-/.](\d\d?)$/.exec(typed.trim()) ?? [];
  const written = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const start = Date.parse(written) - IST_OFFSET;
  return year && Number.isFinite(start) && istDay(start) === written ? start : undefined;
}

/** When a last day ends. */
export function readLastDay(typed: string) {
  const start = readDay(typed);
  return start && start + DAY;
}

export const writeLastDay = (until: number) => istDay(until - 1);

/** `12 months`, `1 year`, `90 days`, `life` or a last day. */
export function readValidity(typed: string): Validity | undefined {
  const text = typed.trim().toLowerCase();
  if (/^(for )?(life|life ?time|for ?ever)$/.test(text)) return { kind: 'life' };
  const [, digits, unit] = /^([1-9]\d{0,3}) ?(day|month|year)s?$/.exec(text) ?? [];
  const count = Number(digits) * (unit === 'year' ? 12 : 1);
  if (unit === 'day') return count <= MAX_VALIDITY.days ? { kind: 'days', days: count } : undefined;
  if (unit) return count <= MAX_VALIDITY.months ? { kind: 'months', months: count } : undefined;
  const until = readLastDay(text.replace(/^(until|till) /, ''));
  return until === undefined ? undefined : { kind: 'until', until };
}
