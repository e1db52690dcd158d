import { expect, it } from 'vitest';
import { withSavings } from './model';

it('compares a price only with those that have GST in the same way', () => {
  const plans = [
    { kind: 'fuel', months: 1, price: 1180, includesGst: true },
    { kind: 'fuel', months: 2, price: 2000 },
    { kind: 'fuel', months: 4, price: 3500 },
    { kind: 'fuel', months: 3, price: 3000, includesGst: true },
  ];
  expect(withSavings(plans).map(({ saved }) => saved)).toEqual([0, 0, 500, 540]);
});
