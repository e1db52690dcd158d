import { expect, it } from 'vitest';
import { readChapterMarks, writeChapterMarks } from './chapter-marks';

const MARKS = [
  { seconds: 0, title: 'Sets; and more' },
  { seconds: 245, title: '-1 as a sum' },
  { seconds: 3723, title: 'नियम 2:30' },
];

it.each([
  writeChapterMarks(MARKS),
  '00:00 - Sets; and more\r\n\r\n04:05 - -1 as a sum\r\n62:03 – नियम 2:30\r\n',
  '[01:02:03] नियम 2:30 | (0:00) Sets; and more;4:05:  -1 as a sum',
])('reads %j', (text) => {
  expect(readChapterMarks(text)).toEqual(MARKS);
});

it.each([
  ['Examples', /not a chapter mark/],
  ['4:65 Examples', /not a chapter mark/],
  ['4:05', /not a chapter mark/],
  ['4:05 One\n04:05 Two', /same time/],
  [`4:05 ${'a'.repeat(61)}`, /over the limit/],
])('refuses %j', (text, message) => {
  expect(() => readChapterMarks(text)).toThrow(message);
});
