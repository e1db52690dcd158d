import { expect, it } from 'vitest';
import { spellingKey } from './spelling';

it.each([
  ['New Delhi', '  new   DELHI\u00a0'],
  ['O(n log n)', 'o( n log n )'],
  ['5 kg', '5kg'],
  ['B. R. Ambedkar', 'B.R.Ambedkar'],
  ["Ohm's law", 'Ohm’s law'],
  ['-4', '−4'],
  ['café', 'cafe\u0301'],
  ['abc 12', 'ａｂｃ １２'],
  ['ज\u093cमीन', '\u095bमीन'],
  ['क्षमा', 'क्\u200dषमा'],
  ['1947', '१९४७'],
])('takes %j and %j as one spelling', (listed, typed) => {
  expect(spellingKey(typed)).toBe(spellingKey(listed));
});

it.each([
  ['colour', 'color'],
  ['a part', 'apart'],
  ['café', 'cafe'],
  ['दिन', 'दीन'],
  ['4', '4.0'],
  ['4', '-4'],
  ['3.14', '314'],
  ['1.5', '1 .5'],
  ['11/2', '1 1/2'],
  ['102', '10²'],
  ['2n', '2ⁿ'],
  ['11⁄2', '1½'],
])('keeps %j and %j apart', (listed, typed) => {
  expect(spellingKey(typed)).not.toBe(spellingKey(listed));
});

it('keeps letter case where it matters', () => {
  expect([' Co', 'CO'].map((typed) => spellingKey(typed, true))).toEqual(['Co', 'CO']);
});
