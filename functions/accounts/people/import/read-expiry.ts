import type { DateOrder } from '#shared/accounts/people/students';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { readLastDay } from '#shared/commerce/products/typed-values';
import { istDay } from '#shared/time';
import { quoted, Unreadable } from '../../../platform/file-problems';

/** The end of access in each order in which the cell can be read. */
export type Expiry = Partial<Record<DateOrder, number>>;

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const LIFE =
  /^(for )?(life|life[ -]?time( access| validity)?|for ?ever)$|^(never|unlimited|permanent|no expiry)$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;
const TIME_OF_DAY = /(,? (at )?|t)\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m)?( ist| ?\+05:?30)?$/;
const ZONED = /^(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d[\d:.]*) ?(z|utc|gmt|[+-]\d\d:?\d\d)$/;

/** Other platforms write a far year for access that does not end. */
const FIRST_ENDLESS_YEAR = 2100;

function endOfDay(year: string, month: string | number, day: string) {
  if (/^\d{4}$/.test(year) && Number(year) >= FIRST_ENDLESS_YEAR) return FOR_LIFE;
  return readLastDay(`${year.length === 2 ? '20' : ''}${year}-${month}-${day}`);
}

const inEitherOrder = (until?: number): Expiry => ({ 'day-first': until, 'month-first': until });

function readDate(text: string): Expiry {
  const [, date, clock, zone] = ZONED.exec(text) ?? [];
  if (zone) {
    const time = Date.parse(`${date}T${clock}${/^[+-]/.test(zone) ? zone : 'Z'}`);
    return Number.isNaN(time) || !readLastDay(date ?? '') ? readDate(date ?? '') : readDate(istDay(time));
  }
  const parts = text
    .replace(WEEKDAY, '')
    .replace(TIME_OF_DAY, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/[\s,./'’-]+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/);
  if (parts.length !== 3) return {};
  const [first = '', second = '', third = ''] = parts;
  const monthOf = (name: string) =>
    name.length < 3 ? 0 : MONTHS.findIndex((each) => each.startsWith(name)) + 1;
  if (/^\d{4}$/.test(first)) return inEitherOrder(endOfDay(first, monthOf(second) || second, third));
  if (monthOf(first)) return inEitherOrder(endOfDay(third, monthOf(first), second));
  if (monthOf(second)) return inEitherOrder(endOfDay(third, monthOf(second), first));
  return { 'day-first': endOfDay(third, second, first), 'month-first': endOfDay(third, first, second) };
}

/** `stored` differs from `shown` for a workbook's date, which has no time zone and no order to doubt. */
export function readExpiry(shown: string, stored: string): Expiry {
  const written = stored === shown ? shown : stored.replace(/T[\d:.]+Z$/, '');
  const text = written.toLowerCase().replace(/\s+/g, ' ');
  if (LIFE.test(text)) return inEitherOrder(FOR_LIFE);
  const expiry = readDate(text);
  if (expiry['day-first'] ?? expiry['month-first']) return expiry;
  const fix = /^\d{5}(\.\d+)?$/.test(text)
    ? 'Give the column a date format in the spreadsheet, and save it again.'
    : 'Write the last day with access, such as 2028-02-15, or "lifetime".';
  throw new Unreadable(`The expiry ${quoted(shown)} is not a date. ${fix}`);
}

export const isAmbiguous = (expiry: Expiry) =>
  !!expiry['day-first'] && !!expiry['month-first'] && expiry['day-first'] !== expiry['month-first'];

/** The orders that the column's dates prove, as 25/03/2028 does. */
export const provenOrders = (expiries: Expiry[]) =>
  new Set(
    expiries.flatMap((expiry): DateOrder | [] => {
      if (!expiry['month-first']) return 'day-first';
      return expiry['day-first'] ? [] : 'month-first';
    }),
  );
