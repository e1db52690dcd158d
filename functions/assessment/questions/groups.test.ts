import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawInGroups } from './groups';

const entriesIn = (groups) => groups.map((group, at) => ({ group: group ?? undefined, at }));
const draw = (entries, count, priorityOf) => drawInGroups(entries, count, ({ group }) => group, priorityOf);

it('draws the full count, with each group side by side and in order, and cuts at most one short', () => {
  const groups = fc.array(fc.option(fc.constantFrom('a', 'b', 'c', 'd')), { maxLength: 20 });
  fc.assert(
    fc.property(groups, fc.integer({ min: 1, max: 25 }), (names, count) => {
      const entries = entriesIn(names);
      const drawn = draw(entries, count);
      expect(new Set(drawn).size).toBe(Math.min(count, entries.length));
      const cut = ['a', 'b', 'c', 'd'].filter((name) => {
        const [all, some] = [entries, drawn].map((list) => list.filter(({ group }) => group === name));
        const start = drawn.indexOf(some[0]);
        expect(drawn.slice(start, start + some.length)).toEqual(all.filter((each) => some.includes(each)));
        return some.length > 0 && some.length < all.length && all.length <= count;
      });
      expect(cut.length).toBeLessThanOrEqual(1);
    }),
    { seed: 20, numRuns: 300 },
  );
});

it('would sooner cut a group short than draw what has a later priority', () => {
  const drawn = draw(entriesIn(['a', 'a', 'b', 'b', null]), 3, ({ group }) => (group ? 0 : 1));
  expect(drawn.filter(({ group }) => group)).toHaveLength(3);
});
