import { expect, it } from 'vitest';
import { formatQuantity } from './format';

it('writes one coin in the singular, and groups many as India does', () => {
  expect([0, 1, 100_000].map((count) => formatQuantity(count, 'coin', 'coins'))).toEqual([
    '0 coins',
    '1 coin',
    '1,00,000 coins',
  ]);
});
