export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const IST_OFFSET = 5.5 * HOUR;

/** The calendar day in India, as YYYY-MM-DD. */
export const istDay = (time: number) => new Date(time + IST_OFFSET).toISOString().slice(0, 10);

/** The day in India as a count from the epoch, for arithmetic. */
export const istDayNumber = (time: number) => Math.floor((time + IST_OFFSET) / DAY);

/** When the day with this `istDayNumber` begins. */
export const istDayStart = (dayNumber: number) => dayNumber * DAY - IST_OFFSET;

export const dayNumberToDate = (dayNumber: number) => istDay(dayNumber * DAY);

export const istMonth = (time: number) => istDay(time).slice(0, 7);

export const toEpochSeconds = (time: number) => Math.floor(time / SECOND);

/** Such as `25 December 2026`, in India. */
export const longIstDate = (time: number) =>
  new Date(time).toLocaleDateString('en-IN', { dateStyle: 'long', timeZone: 'Asia/Kolkata' });

/** Such as `9:30 am`, in India. */
export const istClockTime = (time: number) =>
  new Date(time).toLocaleTimeString('en-IN', { timeStyle: 'short', timeZone: 'Asia/Kolkata' });
