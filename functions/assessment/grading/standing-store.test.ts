import fc from 'fast-check';
import { expect, it } from 'vitest';
import { leaderboardSortKey } from './standing-store';

// Few values of each, so that ties are common. Marks run from -3.3 to 20 in the steps of negative marking.
const row = fc
  .record({
    right: fc.nat(2),
    wrong: fc.nat(8),
    submittedAt: fc.constantFrom(9, 10, 1_800_000_000_000),
    userId: fc.uuid(),
  })
  .map(({ right, wrong, ...rest }) => ({
    ...rest,
    parts: 3000 * right - 99 * wrong * Number(right < 2),
    maxParts: 6000,
  }));

it('orders a leaderboard by marks, negative ones too, and then by the earlier time', () => {
  fc.assert(
    fc.property(fc.array(row, { maxLength: 30 }), (rows) => {
      const shown = (sorted) => sorted.map(({ parts, submittedAt }) => [parts, submittedAt]);
      expect(
        shown(rows.toSorted((a, b) => (leaderboardSortKey(a) < leaderboardSortKey(b) ? -1 : 1))),
      ).toEqual(shown(rows.toSorted((a, b) => b.parts - a.parts || a.submittedAt - b.submittedAt)));
    }),
    { seed: 4 },
  );
});
