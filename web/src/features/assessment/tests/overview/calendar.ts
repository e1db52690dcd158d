interface CalendarEvent {
  academy: string;
  title: string;
  url: string;
  start: number;
  end: number;
}

const stamp = (time: number) => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

const escapeText = (text: string) => text.replace(/[\\;,]/g, '\\$&').replace(/[\r\n]+/g, '\\n');

/** A line holds 75 bytes, and a character beyond ASCII may take four. */
const fold = (line: string) => line.match(/^[ -~]*$/.test(line) ? /.{1,74}/g : /.{1,18}/gsu)?.join('\r\n ');

/** An iCalendar file of one event. Its URL is its id, so adding it again replaces it. */
export const calendarFile = ({ academy, title, url, start, end }: CalendarEvent, now: number) =>
  [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    `PRODID:-//${escapeText(academy)}//Tests//EN`,
    'BEGIN:VEVENT',
    `UID:${url}`,
    `DTSTAMP:${stamp(now)}`,
    `DTSTART:${stamp(start)}`,
    `DTEND:${stamp(end)}`,
    `SUMMARY:${escapeText(title)}`,
    `DESCRIPTION:${escapeText(url)}`,
    `URL:${url}`,
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map((line) => `${fold(line)}\r\n`)
    .join('');
