import { randomInt } from 'node:crypto';
import { istMonth } from '#shared/time';
import { now } from '../../platform/runtime';
import { queryAll, update } from '../../platform/table';

/** Every movement of coins adds to its month, which is too many writes for one item. */
const SHARDS = 16;
const pk = 'COIN_TOTALS';

export type Movement = 'bought' | 'given' | 'spent' | 'takenBack' | 'forfeited';

/** `worth` is what the coins bought cost without GST, less that of those taken back. */
export type CoinTotals = { month: string } & Partial<Record<Movement | 'worth', number>>;

/** The ledgers leave with their accounts, so the academy's own figures are kept apart from them. */
export function addToTotals(movement: Movement, coins: number, worth = 0) {
  const month = istMonth(now());
  return update(
    { pk, sk: `${month}#${randomInt(SHARDS)}` },
    { set: { type: 'coinTotals', month }, add: { [movement]: coins, worth } },
  );
}

/** Several for each month, up to and with this one. */
export const findCoinTotals = (month: string) =>
  queryAll<CoinTotals>({ pk, upTo: `${month}#~`, consistent: true });
