import { expect, it } from 'vitest';
import { isNear } from './near-matches';
import { wordsOf } from './words';

it('tells apart the questions on one passage, and one question on two passages', () => {
  const long = Array.from({ length: 100 }, (_, n) => `word${n}`).join(' ');
  const words = (text, passage) => wordsOf({ kind: 'short', text, passage });
  expect(isNear(words('Who spoke?', long), words('When was it?', long))).toBe(false);
  expect(isNear(words('Who spoke?', long), words('Who spoke?', 'Another story'))).toBe(false);
  expect(isNear(words('Who spoke?', long), words('Who spok?', `${long} more`))).toBe(true);
});
