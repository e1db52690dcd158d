import { expect, it } from 'vitest';
import { continueFromResult, appendKey } from './calculator-input';

it.each([
  ['2 e − 3', '2×e−3'],
  ['e 2', 'e×2'],
  ['e sin 3 0', 'e×sin(30'],
  ['e ^ 2', 'e^2'],
  ['e 10^ 3', 'e×10^3'],
  ['1 . 6 10^ − 1 9', '1.6×10^−19'],
  ['2 + 10^ 3', '2+10^3'],
  ['2 + asin Del Del', '2'],
  ['2 AC 3', '3'],
])('shows the keys %s as %s', (keys, shown) => {
  expect(keys.split(' ').reduce(appendKey, '')).toBe(shown);
});

it.each([
  ['-4', '-4^', '(-4)^'],
  ['-4', '-4!', '(-4)!'],
  ['-4', '-4+', '-4+'],
  ['4', '4^', '4^'],
  ['', '-4^', '-4^'],
  ['5', '57', '7'],
  ['5', '5.', '.'],
  ['5', '5sin(', 'sin('],
  ['5', '5(', '('],
  ['5', '5×10^', '5×10^'],
  ['12', '1', '1'],
])('carries the result "%s" on from %s to %s', (result, text, shown) => {
  expect(continueFromResult(result, text)).toBe(shown);
});
