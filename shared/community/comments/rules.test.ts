import { expect, it } from 'vitest';
import { splitAtTimestamps } from './rules';

it.each([
  ['See 12:34.', [754]],
  ['0:05-1:02:03', [5, 3723]],
  ['(2:00)', [120]],
  ['ratio 1:2, 10:61, a1:23, 1:234, 1:23.5, 1:02:03:04', []],
  ['99:00 is past the end', []],
])('finds the moments in %j', (text, moments) => {
  const parts = splitAtTimestamps(text, 4000);
  expect(parts.flatMap(({ seconds }) => seconds ?? [])).toEqual(moments);
  expect(parts.map((part) => part.text).join('')).toBe(text);
});
