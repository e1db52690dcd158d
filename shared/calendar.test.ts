import { expect, it } from 'vitest';
import { calendarFile } from './calendar';

it('keeps a title as text, in lines of at most 75 bytes', () => {
  const title = `Mock 1; a, b\nEND:VEVENT ${'परीक्षा 🎯'.repeat(9)}`;
  const start = Date.parse('2027-01-03T09:00+05:30');
  const file = calendarFile(
    'Lakshya',
    [{ title, url: `https://example.com/${'a'.repeat(200)}`, start, end: start }],
    0,
  );
  expect(Math.max(...file.split('\r\n').map((line) => Buffer.byteLength(line)))).toBe(75);
  expect(file.replaceAll('\r\n ', '').split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTART:20270103T033000Z',
      `SUMMARY:Mock 1\\; a\\, b\\nEND:VEVENT ${'परीक्षा 🎯'.repeat(9)}`,
    ]),
  );
});
