import { activeLocale, t } from '#shared/text/messages';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { serverTime } from './config';

export { formatClockTime } from '#shared/content/media/clock-time';

/** Hours to one decimal, or minutes for less than an hour. */
export function formatStudyTime(seconds: number) {
  const minutes = Math.max(1, Math.round(seconds / 60));
  return minutes < 60
    ? t('{minutes, plural, one {# Minute} other {# Minutes}}', { minutes })
    : t('{hours, plural, one {# Hour} other {# Hours}}', { hours: Math.round(minutes / 6) / 10 });
}

/** Staff see India's time, wherever their browser is, and the server writes it. Students see their local time. */
const timeZone = () =>
  import.meta.env.SSR || /^\/staff(\/|$)/.test(location.pathname) ? 'Asia/Kolkata' : undefined;

// Formatters are created lazily: the first loads the locale, which delays a phone's first screen.
export const formatDate = (time: number) =>
  new Date(time).toLocaleDateString(activeLocale(), {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    timeZone: timeZone(),
  });

/** Such as `Sun, 3 Jan`. */
export const formatDay = (time: number) =>
  new Date(time).toLocaleDateString(activeLocale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    timeZone: timeZone(),
  });

export const formatDateTime = (time: number) =>
  new Date(time).toLocaleString(activeLocale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: timeZone(),
  }) + (timeZone() ? ' IST' : '');

/** With the weekday and the zone's name, for an appointment: `Sun, 3 Jan, 2027, 9:00 am IST`. */
export const formatZonedTime = (time: number) =>
  new Date(time).toLocaleString(activeLocale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone: timeZone(),
  });

export const formatTime = (time: number) =>
  new Date(time).toLocaleTimeString(activeLocale(), { timeStyle: 'short', timeZone: timeZone() });

export const formatCount = (count: number) => count.toLocaleString(activeLocale());

export const formatQuantity = (count: number, one: string, many: string) =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

const UNITS = { year: 365 * DAY, month: 30 * DAY, week: 7 * DAY, day: DAY, hour: HOUR, minute: MINUTE };

export function timeAgo(time: number) {
  const past = serverTime() - time;
  const [unit, length] = Object.entries(UNITS).find(([, each]) => past >= each) ?? [];
  return length
    ? new Intl.RelativeTimeFormat(activeLocale()).format(
        -Math.floor(past / length),
        unit as keyof typeof UNITS,
      )
    : t('just now');
}

/** For a constant list of choices, whose labels are messages. */
export const translateLabels = <Choice extends { label: string }>(choices: Choice[]) =>
  choices.map((choice) => ({ ...choice, label: t(choice.label) }));

/** Turns an identifier into words: `issueInvoice` gives `Issue invoice`. */
export const humanizeName = (name: string) =>
  name.replace(/^.|[A-Z]/g, (letter, at) => (at ? ` ${letter.toLowerCase()}` : letter.toUpperCase()));
