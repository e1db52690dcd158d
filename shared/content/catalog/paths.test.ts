import { expect, it } from 'vitest';
import { itemPath, segmentNumber, slugify } from './paths';

it.each([
  ['C', 'c'],
  ['C++', 'cpp'],
  ['C# basics', 'c-sharp-basics'],
  ["Kirchhoff's Laws: Part 1/2?", 'kirchhoffs-laws-part-1-2'],
  ['Signals & Systems', 'signals-and-systems'],
  ['संख्या प्रणाली', 'संख्या-प्रणाली'],
  ['???', 'untitled'],
])('makes %s the slug %s', (name, slug) => {
  expect(slugify(name)).toBe(slug);
});

it.each([
  ['cs01_3_12', 'lecture', '/cs/01-algorithms/03-sorting/12-merge-sort'],
  ['cs01_3_n', 'notes', '/cs/01-algorithms/notes/03-sorting'],
  ['cs01_3_p', 'slides', '/cs/01-algorithms/ppts/03-sorting'],
  ['cs01_3_q', 'quiz', '/cs/01-algorithms/quiz/03-sorting'],
])('puts %s at its route', (id, kind, path) => {
  expect(itemPath({ id: 'cs01', name: 'Algorithms' }, 'Sorting', { id, kind, name: 'Merge Sort' })).toBe(
    path,
  );
});

it('reads the number that starts a segment, and only that', () => {
  expect(['03-sorting', '112', '3d-graphics', 'notes'].map(segmentNumber)).toEqual([
    3,
    112,
    undefined,
    undefined,
  ]);
});
