import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../time';
import { mayBuyFuel } from '../fuel/rules';
import { formatMoney } from '../money';
import { addressProblems } from './address';
import { gstinProblem } from './gstin';
import { makeQuote, splitQuote } from './quote';

describe('a quote', () => {
  it('has parts that sum to its total, each rounded half up', () => {
    const halfUp = (paise, hundredths) =>
      Number((BigInt(paise) * BigInt(hundredths) * 2n + 10_000n) / 20_000n);
    const supplies = fc.constantFrom('withinState', 'betweenStates', 'none');
    fc.assert(
      fc.property(fc.nat(999_999_999), fc.nat(10_000), supplies, (price, hundredths, supply) => {
        const { discount, taxable, cgst, sgst, igst, total } = makeQuote(price, hundredths / 100, supply);
        const half = supply === 'withinState' ? halfUp(taxable, 900) : 0;
        expect([discount, taxable]).toEqual([halfUp(price, hundredths), price - discount]);
        expect([cgst, sgst, igst]).toEqual([
          half,
          half,
          supply === 'betweenStates' ? halfUp(taxable, 1800) : 0,
        ]);
        expect(taxable + cgst + sgst + igst).toBe(total);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('a GSTIN', () => {
  it.each(['27AAPFU0939F1ZV', '29AAGCB7383J1Z4', ' 24aaqca8719h1zc '])('%j is accepted', (gstin) => {
    expect(gstinProblem(gstin)).toBeUndefined();
  });

  it('is refused with any one character changed', () => {
    const valid = '27AAPFU0939F1ZV';
    const typos = Array.from(valid).flatMap((_, at) =>
      Array.from(
        { length: 36 },
        (_, digit) => valid.slice(0, at) + digit.toString(36).toUpperCase() + valid.slice(at + 1),
      ),
    );
    expect(new Set(typos.filter((typo) => !gstinProblem(typo)))).toEqual(new Set([valid]));
  });
});

describe('an address', () => {
  const valid = {
    name: 'अनन्या',
    number: '+91 98765-43210',
    address: '1 Road',
    city: 'Puri',
    state: 'orissa',
    pincode: '752 001',
    country: 'IN',
  };

  it.each([
    [{}, {}],
    [{ country: 'GB', state: 'Anywhere', pincode: 'SW1A 1AA' }, {}],
    [{ number: '12345' }, { number: 'Enter a valid phone number' }],
    [{ number: '98765x3210' }, { number: 'Enter a valid phone number' }],
    [{ pincode: '052001' }, { pincode: 'Enter a valid city pincode' }],
    [
      { state: 'Atlantis', city: ' ' },
      { state: 'Choose a state from the list', city: 'Enter a city' },
    ],
  ])('with %j has the problems %j', (changes, problems) => {
    expect(addressProblems({ ...valid, ...changes })).toEqual(problems);
  });
});

it.each([
  [49_900, '₹499'],
  [50_050, '₹500.50'],
  [1_234_567_800, '₹1,23,45,678'],
  [-5, '−₹0.05'],
])('%i paise are written %s', (paise, text) => {
  expect(formatMoney(paise)).toBe(text);
});

it('opens renewal exactly 14 days before the expiry', () => {
  const fuel = { plan: 'thorium', expiresAt: 20 * DAY };
  expect([6 * DAY - 1, 6 * DAY, 30 * DAY].map((now) => mayBuyFuel(fuel, now))).toEqual([false, true, true]);
});

it('however a quote is cut up for credit notes, no part is negative and the parts are the whole', () => {
  const [prices, cuts] = [
    fc.integer({ min: 100, max: 99_999_999 }),
    fc.array(fc.double({ min: 0, max: 1, noNaN: true })),
  ];
  fc.assert(
    fc.property(
      prices,
      fc.constantFrom('withinState', 'betweenStates', 'none'),
      cuts,
      (price, supply, shares) => {
        const whole = makeQuote(price, 0, supply);
        const parts = [];
        for (let rest = whole, left = [...shares, 1]; rest.total > 0; left = left.slice(1)) {
          const cut = splitQuote(rest, Math.max(1, Math.round(rest.total * left[0])));
          parts.push(cut.part);
          rest = cut.rest;
        }
        for (const name of ['taxable', 'cgst', 'sgst', 'igst', 'total']) {
          expect(parts.reduce((sum, part) => sum + part[name], 0)).toBe(whole[name]);
          expect(Math.min(...parts.map((part) => part[name]))).toBeGreaterThanOrEqual(0);
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
