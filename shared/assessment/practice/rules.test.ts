import { expect, it } from 'vitest';
import { keyBesideSolution } from './key-text';
import { accuracyOf, coverageOf, weakestFirst } from './rules';

const topic = (name, right, wrong, left = 0) => ({ name, total: 20, right, wrong, left });

it('counts a skipped question as covered, and neither right nor wrong', () => {
  expect([accuracyOf(topic('A', 3, 1, 6)), coverageOf(topic('A', 3, 1, 6))]).toEqual([0.75, 0.5]);
  expect(accuracyOf(topic('A', 0, 0, 6))).toBeUndefined();
});

it('puts the weakest topic first, and those without an answer last', () => {
  const topics = [
    topic('new', 0, 0),
    topic('strong', 9, 1),
    topic('one slip', 1, 1),
    topic('many slips', 5, 5),
  ];

  expect(weakestFirst(topics).map(({ name }) => name)).toEqual(['many slips', 'one slip', 'strong', 'new']);
});

it.each([
  ['multiple', 'A, C'],
  ['matching', ''],
  ['ordering', ''],
])('names a %s key by letters only if its solution shows them', (kind, text) => {
  expect(keyBesideSolution({ kind, correctOptions: ['a', 'c'] })).toBe(text);
});
