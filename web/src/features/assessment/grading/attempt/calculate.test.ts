import { expect, it } from 'vitest';
import { calculate } from './calculate';

it.each([
  ['0.1+0.2', 0.3],
  ['2+3×4−6÷2', 11],
  ['−2^2', -4],
  ['1.6×10^−19', 1.6e-19],
  ['2√(16', 8],
  ['5!', 120],
  ['log(1000)+ln(e)', 4],
  ['sin(30)', 0.5],
  ['sin(180)', 0],
  ['asin(0.5)', 30],
  ['2π', 6.28318530718],
  ['tan(90)', undefined],
  ['1÷0', undefined],
  ['2+', undefined],
])('makes %s %s', (keyed, value) => {
  expect(calculate(keyed, { degrees: true })).toBe(value);
});

it('works in radians too', () => {
  expect(calculate('cos(π)', { degrees: false })).toBe(-1);
});
