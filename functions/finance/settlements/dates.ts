import { startOfDay } from '#shared/finance/periods';
import { DAY, HOUR, IST_OFFSET, istDay, MINUTE, SECOND } from '#shared/time';
import { quoted, Unreadable } from '../../platform/file-problems';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const TIME =
  /(?:T|,?\s+)(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m)?\s*(Z|UTC|GMT|IST|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th)?[-/ ]([a-z]{3,9})\.?,?[-/ ](\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})$/i;

/** How the XLSX reader returns a date cell. The value has no time zone, despite the `Z`. */
const DATE_CELL = /^(\d{4}-.*\.\d{3})Z$/;

const SERIAL_DAY_ZERO = startOfDay('1899-12-30');

export interface DateStyle {
  inWorkbook: boolean;
  /** An example date that proves day-first order; `monthFirst` is one that proves month-first. */
  dayFirst?: string;
  monthFirst?: string;
}

const partsOf = (text: string) => YEAR_LAST.exec(text.replace(TIME, ''))?.slice(1) ?? [];

/** Infers the order of day and month from all of a file's dates. */
export const inferDateStyle = (dates: string[], inWorkbook: boolean): DateStyle => ({
  inWorkbook,
  dayFirst: dates.find((text) => Number(partsOf(text)[0]) > 12 && Number(partsOf(text)[1]) <= 12),
  monthFirst: dates.find((text) => Number(partsOf(text)[1]) > 12 && Number(partsOf(text)[0]) <= 12),
});

/** Razorpay writes DD/MM/YYYY. For a date that a spreadsheet has reformatted, the order must be proven. */
function orderDateParts(text: string, { dayFirst, monthFirst }: DateStyle) {
  const [first = '', second = '', year = ''] = partsOf(text);
  const fix = 'Upload the export as Razorpay wrote it, or write its dates as YYYY-MM-DD.';
  if (dayFirst && monthFirst)
    throw new Unreadable(
      `The dates are ambiguous: ${quoted(dayFirst)} has the day first, and ${quoted(monthFirst)} the month. ${fix}`,
    );
  const respelt = first.length < 2 || second.length < 2 || year.length < 4 || /[ap]m/i.test(text);
  if (respelt && !dayFirst && !monthFirst && Number(first) !== Number(second))
    throw new Unreadable(
      `The date ${quoted(text)} is ambiguous: either the day or the month may come first. ${fix}`,
    );
  return monthFirst ? [year, first, second] : [year, second, first];
}

function dayOf(text: string, style: DateStyle) {
  const date = text.replace(TIME, '');
  if (YEAR_LAST.test(date)) return orderDateParts(text, style);
  const [, dayBefore, nameAfter, yearAfter] = DAY_THEN_NAME.exec(date) ?? [];
  const [, name = nameAfter, day = dayBefore, year = yearAfter] = NAME_THEN_DAY.exec(date) ?? [];
  if (name) return [year, String(MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1), day];
  return YEAR_FIRST.exec(date)?.slice(1) ?? [];
}

/** Milliseconds since midnight IST. */
function timeOfDay(text: string) {
  const [, h = '0', m = '0', s = '0', half, zone = 'IST'] = TIME.exec(text) ?? [];
  if (Number(h) > (half ? 12 : 23) || Number(m) > 59 || Number(s) >= 60) return NaN;
  const hours = half ? (Number(h) % 12) + (/pm/i.test(half) ? 12 : 0) : Number(h);
  const [, sign = '+', zoneHours = 0, zoneMinutes = 0] = /([+-])(\d\d):?(\d\d)/.exec(zone) ?? [];
  const offset = /IST/i.test(zone)
    ? IST_OFFSET
    : Number(`${sign}1`) * (Number(zoneHours) * HOUR + Number(zoneMinutes) * MINUTE);
  return hours * HOUR + Number(m) * MINUTE + Number(s) * SECOND + IST_OFFSET - offset;
}

function timeOf(text: string, style: DateStyle) {
  if (/^\d{10}$/.test(text)) return Number(text) * SECOND;
  if (/^\d{5}([.,]\d+)?$/.test(text)) return SERIAL_DAY_ZERO + Number(text.replace(',', '.')) * DAY;
  const [year = '', month = '', date = ''] = dayOf(text, style);
  const day = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  const start = startOfDay(day);
  // 30 February would otherwise roll over into March.
  return start && istDay(start) === day ? start + timeOfDay(text) : NaN;
}

/** A time without a zone is taken as IST. */
export function readDate(text: string, style: DateStyle) {
  const time = timeOf(style.inWorkbook ? text.replace(DATE_CELL, '$1') : text, style);
  if (Number.isNaN(time))
    throw new Unreadable(`${quoted(text)} is not a date. Write it as DD/MM/YYYY HH:mm:ss or YYYY-MM-DD.`);
  return Math.round(time / SECOND) * SECOND;
}
