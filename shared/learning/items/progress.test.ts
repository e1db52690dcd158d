import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ITEM_KINDS } from '../../content/catalog/ids';
import { lectureToContinue } from './next-lecture';
import { measureProgress } from './progress';

const itemsOf = (kinds) => kinds.map((kind, index) => ({ id: String(index), kind }));

it('weighs each part by its count, to one decimal', () => {
  const items = itemsOf(['lecture', 'lecture', 'lecture', 'notes', 'slides', 'quiz']);
  expect(measureProgress(items, ['0', '1', '3', '3', 'removed'])).toEqual({
    lecturePercentage: 33.3,
    chapterPercentage: 16.7,
    quizPercentage: 0,
    overallPercentage: 50,
  });
});

it('stays within 0 to 100, and reaches 100 only when everything is done', () => {
  const courses = fc.array(fc.constantFrom(...ITEM_KINDS), { maxLength: 30 }).map(itemsOf);
  const property = fc.property(
    courses,
    fc.array(fc.nat(40).map(String), { maxLength: 80 }),
    (items, completed) => {
      const { overallPercentage } = measureProgress(items, completed);
      expect(overallPercentage).toBeGreaterThanOrEqual(0);
      expect(overallPercentage).toBeLessThanOrEqual(100);
      expect(overallPercentage === 100).toBe(
        items.length > 0 && items.every(({ id }) => completed.includes(id)),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

it.each([
  [[], undefined, '0'],
  [[], '1', '1'],
  [['1'], '1', '2'],
  [['1', '2'], '2', '0'],
  [['0', '1', '2'], '2', undefined],
])('with %j complete and %s watched last, continues with %s', (completed, last, expected) => {
  const lectures = itemsOf(['lecture', 'lecture', 'lecture']);
  expect(lectureToContinue(lectures, new Set(completed), last)?.id).toBe(expected);
});
