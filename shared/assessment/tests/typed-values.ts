/** Reading a test's settings as people type them. Each reader gives undefined for a text that it cannot read. */
import { isPhone, toE164 } from '../../accounts/phone';
import { emailProblem, normalizeEmail } from '../../accounts/validation';
import { IST_OFFSET, MINUTE } from '../../time';

/** `4`, `0.25` or `1/3`. A sign is ignored, since a penalty is written with and without one. */
export function readMarks(typed: string) {
  const [, top, bottom = '1'] = /^[-+−–]?\s*(\d*\.?\d+)(?:\s*\/\s*([1-9]\d*))?$/.exec(typed.trim()) ?? [];
  return top === undefined ? undefined : Number(top) / Number(bottom);
}

/** A third is written as a fraction, so that it reads back exactly. */
export function writeMarks(marks: number) {
  const isThirds = !Number.isInteger(marks) && Math.abs(3 * marks - Math.round(3 * marks)) < 1e-9;
  return isThirds ? `${Math.round(3 * marks)}/3` : String(marks);
}

/** An e-mail address or a mobile number, as profiles hold it. */
export function readContact(typed: string) {
  if (typed.includes('@')) return emailProblem(typed) ? undefined : normalizeEmail(typed);
  return isPhone(toE164(typed)) ? toE164(typed) : undefined;
}

const DATE_TIME =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:t|,? +)(\d\d?)[:.](\d\d)(?::(\d\d)(\.\d{1,9})?)? *(am|pm)? *(z|utc|ist|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?$/;

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** A date that names its month is clear in either order, as `10/01/2027` is not. */
const withYearFirst = (text: string) =>
  text
    .replace(/^([a-z]{3,9}) (\d\d?)\b/, '$2 $1')
    .replace(
      /^(\d\d?)[ -]([a-z]{3})[a-z]*,?[ -](\d{4})/,
      (_, day: string, month: string, year: string) => `${year}-${MONTHS.indexOf(month) + 1}-${day}`,
    );

/** Such as `2027-01-10 09:30`, in India unless it names an offset. */
export function readDateTime(typed: string) {
  const match = DATE_TIME.exec(withYearFirst(typed.trim().toLowerCase()));
  if (!match) return undefined;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0, fraction = 0] = match
    .slice(1, 8)
    .map((part) => Number(part || 0));
  const [half, zone = 'ist'] = match.slice(8);
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59) return undefined;
  const hours = half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour;
  const local = new Date(Date.UTC(year, month - 1, day, hours, minute, second, Math.round(1000 * fraction)));
  if (local.getUTCMonth() !== month - 1) return undefined;
  const offset = { ist: '+0530', z: '+00', utc: '+00' }[zone] ?? zone.replace(':', '');
  const minutes = 60 * Number(offset.slice(1, 3)) + Number(offset.slice(3));
  return local.getTime() - (offset.startsWith('-') ? -1 : 1) * minutes * MINUTE;
}

export const writeDateTime = (time: number) =>
  `${new Date(time + IST_OFFSET).toISOString().replace(/(\.000)?Z$/, '')}+05:30`;

/** For a `datetime-local` input, in India's time. */
export const writeDateTimeInput = (time: number) => writeDateTime(time).slice(0, 'YYYY-MM-DDTHH:mm'.length);
