import { randomInt } from 'node:crypto';
import { istMonth } from '#shared/time';
import { now } from '../../platform/runtime';
import { queryAll, update } from '../../platform/table';

/** Every coin movement updates its month's total, which would be a hot key without sharding. */
const SHARDS = 16;
const pk = 'COIN_TOTALS';

export type CoinMovement = 'bought' | 'given' | 'spent' | 'takenBack' | 'forfeited';

/** `worth` is the price without GST of the coins bought, less that of the coins taken back. */
export type CoinTotals = { month: string } & Partial<Record<CoinMovement | 'worth', number>>;

/** A ledger is erased with its account, so the academy's totals are stored separately. */
export function addToCoinTotals(movement: CoinMovement, coins: number, worth = 0) {
  const month = istMonth(now());
  return update(
    { pk, sk: `${month}#${randomInt(SHARDS)}` },
    { set: { type: 'coinTotals', month }, add: { [movement]: coins, worth } },
  );
}

/** Several shards per month, up to and including `month`. */
export const findCoinTotals = (month: string) =>
  queryAll<CoinTotals>({ pk, upTo: `${month}#~`, consistent: true });
