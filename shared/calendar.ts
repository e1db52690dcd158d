export interface CalendarEvent {
  /** A calendar replaces the event that it has with this id. By default, the URL. */
  id?: string;
  title: string;
  url: string;
  start: number;
  end: number;
  isCancelled?: boolean;
}

const stamp = (time: number) => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

const escapeText = (text: string) => text.replace(/[\\;,]/g, '\\$&').replace(/[\r\n]+/g, '\\n');

/** A line holds 75 bytes, and a character beyond ASCII may take four. */
const fold = (line: string) => line.match(/^[ -~]*$/.test(line) ? /.{1,74}/g : /.{1,18}/gsu)?.join('\r\n ');

const eventLines = ({ url, id = url, title, start, end, isCancelled }: CalendarEvent, now: number) => [
  'BEGIN:VEVENT',
  `UID:${id}`,
  `DTSTAMP:${stamp(now)}`,
  `DTSTART:${stamp(start)}`,
  ...(end > start ? [`DTEND:${stamp(end)}`] : []),
  `SUMMARY:${escapeText(title)}`,
  `DESCRIPTION:${escapeText(url)}`,
  `URL:${url}`,
  ...(isCancelled ? ['STATUS:CANCELLED'] : []),
  'END:VEVENT',
];

/** An iCalendar file. One that is subscribed to, and not imported once, is named and asks to be read each hour. */
export const calendarFile = (
  academy: string,
  events: CalendarEvent[],
  now: number,
  { isFeed = false } = {},
) =>
  [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    `PRODID:-//${escapeText(academy)}//Timetable//EN`,
    ...(isFeed
      ? [
          `X-WR-CALNAME:${escapeText(academy)}`,
          'REFRESH-INTERVAL;VALUE=DURATION:PT1H',
          'X-PUBLISHED-TTL:PT1H',
        ]
      : []),
    ...events.flatMap((event) => eventLines(event, now)),
    'END:VCALENDAR',
  ]
    .map((line) => `${fold(line)}\r\n`)
    .join('');
