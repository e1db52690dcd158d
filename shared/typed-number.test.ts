import { expect, it } from 'vitest';
import { numberProblem, readTypedNumber } from './typed-number';

it.each([
  ['7.5%', 7.5],
  ['1,302.89', 1302.89],
  [' ₹ 1,00,000 ', 100_000],
  ['Rs. 499', 499],
  ['1,000,000', 1_000_000],
  ['−.5', -0.5],
  ['12.', 12],
  ['1e-7', 1e-7],
])('reads %j as %d', (typed, number) => expect(readTypedNumber(typed)).toBe(number));

it.each(['', '7,5', '0,500', '1,30', '1.302,89', '1 000', '1.2.3', '0x10', '5k', '-'])(
  'reads no number in %j',
  (typed) => expect(readTypedNumber(typed)).toBeNaN(),
);

it.each([
  ['7.5', { decimals: 0 }, 'Use a whole number'],
  ['7.0', { decimals: 0 }, undefined],
  ['499.999', { decimals: 2 }, 'Use at most 2 digits after the point'],
  ['1.10', { decimals: 2 }, undefined],
  ['-1', { min: 0 }, 'Use 0 or more'],
  ['100001', { max: 100_000 }, 'Use 1,00,000 or less'],
  ['1e999', {}, 'Write a number, such as 12.5'],
])('says of %j under %j: %s', (typed, rule, problem) => expect(numberProblem(typed, rule)).toBe(problem));
