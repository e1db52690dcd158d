import { DAY, istDay } from '../time';

/** An inclusive range of days in India, as YYYY-MM-DD. */
export interface Period {
  from: string;
  to: string;
}

/** The longest period that a Razorpay export may cover. */
export const LONGEST_PERIOD_DAYS = 95;

export const startOfDay = (day: string) => Date.parse(`${day}T00:00:00+05:30`);

export const addDays = (day: string, days: number) => istDay(startOfDay(day) + days * DAY);

export function addMonths(month: string, months: number) {
  const date = new Date(`${month}-01T00:00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 7);
}

export const periodOf = (month: string): Period => ({
  from: `${month}-01`,
  to: addDays(`${addMonths(month, 1)}-01`, -1),
});

/** `end` is exclusive. */
export const boundsOf = ({ from, to }: Period) => ({ start: startOfDay(from), end: startOfDay(to) + DAY });

export function lengthInDays(period: Period) {
  const { start, end } = boundsOf(period);
  return (end - start) / DAY;
}

export const daysOf = (period: Period) =>
  Array.from({ length: lengthInDays(period) }, (_, index) => addDays(period.from, index));

export const monthsOf = (period: Period) => [...new Set(daysOf(period).map((day) => day.slice(0, 7)))];

/** Such as `March 2027`. */
export const monthName = (month: string) =>
  new Date(`${month}-01T00:00:00Z`).toLocaleDateString('en-IN', {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });

/** `2027-03-31 23:59:59`, in India. */
export const istTime = (time: number) => new Date(time).toLocaleString('sv-SE', { timeZone: 'Asia/Kolkata' });
