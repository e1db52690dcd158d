import { expect, it } from 'vitest';
import { inCoins } from './format';

it('writes one coin in the singular, and groups many as India does', () => {
  expect([0, 1, 100_000].map(inCoins)).toEqual(['0 coins', '1 coin', '1,00,000 coins']);
});
