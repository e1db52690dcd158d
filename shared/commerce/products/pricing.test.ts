import fc from 'fast-check';
import { expect, it } from 'vitest';
import { quoteOffer, splitDiscount } from '../orders/quote';
import { endOfValidity } from './validity';

it('charges a price that includes GST to the paisa, and its parts always add up', () => {
  const paise = (max) => fc.integer({ min: 100, max });
  const offer = fc.record({
    price: paise(50_000_000),
    includesGst: fc.boolean(),
    credit: fc.oneof(fc.constant(0), paise(500_000)),
    coupon: fc.oneof(
      fc.record({ percent: fc.integer({ min: 0, max: 100 }) }),
      fc.record({ percent: fc.constant(0), amount: paise(500_000) }),
    ),
  });
  fc.assert(
    fc.property(offer, fc.constantFrom('withinState', 'betweenStates', 'none'), (terms, supply) => {
      const { quote, discounts } = quoteOffer(terms, supply);
      const rest = Math.max(0, terms.price - terms.credit);
      const charged = Math.max(
        0,
        rest - (terms.coupon.amount ?? Math.round((rest * terms.coupon.percent) / 100)),
      );
      expect(terms.includesGst ? quote.total : quote.taxable).toBe(charged);
      expect(quote.price - discounts.upgrade - discounts.coupon + quote.cgst + quote.sgst + quote.igst).toBe(
        quote.total,
      );
      expect(Math.abs(quote.total - quote.taxable * (supply === 'none' ? 1 : 1.18))).toBeLessThan(1.5);
      expect(splitDiscount({ quote, discounts })).toEqual({ ...discounts, atPayment: 0 });
    }),
    { seed: 22, numRuns: 300 },
  );
});

it.each([
  ['2027-01-10T09:30', 12, '2028-01-10T09:30'],
  ['2027-01-31T00:30', 1, '2027-02-28T00:30'],
  ['2027-12-31T23:30', 2, '2028-02-29T23:30'],
])('counts calendar months in India: %s and %d', (from, months, until) => {
  expect(endOfValidity({ kind: 'months', months }, Date.parse(`${from}+05:30`))).toBe(
    Date.parse(`${until}+05:30`),
  );
});
