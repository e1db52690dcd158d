import { randomBytes } from 'node:crypto';
import type { CoinEntry } from '#shared/commerce/coins/api';
import { englishOf, toPhrase, type Translatable } from '#shared/text/messages';
import { invalidate } from '../../platform/invalidations';
import { now } from '../../platform/runtime';
import {
  atLeast,
  equals,
  getItem,
  orderedId,
  type OrElse,
  put,
  queryAll,
  queryPage,
  remove,
  RETRY,
  sortable,
  update,
} from '../../platform/table';
import { addToCoinTotals } from './totals';

type Entry = Omit<CoinEntry, 'status'> & {
  /** The id of the order or certification that caused the entry. */
  reference?: string;
};

type Details = Pick<Entry, 'amount' | 'reference'> & {
  remarks: Translatable;
  /** The coins' price without GST, when they are bought or taken back. */
  worth?: number;
};

const LEDGER = 'LEDGER#';

const balanceKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'COINS' });
const debitsOf = (userId: string) => `DEBITS#${userId}`;

export async function getCoinBalance(userId: string) {
  return (await getItem<{ balance: number }>(balanceKey(userId), { consistent: true }))?.balance ?? 0;
}

/** The ledger is append-only. A mistake is corrected by another entry. */
function addEntry(userId: string, direction: Entry['direction'], coins: number, details: Details) {
  if (!Number.isSafeInteger(coins) || coins <= 0) throw new RangeError(`Cannot move ${coins} coins.`);
  const entry: Entry = {
    ...details,
    remarks: englishOf(details.remarks),
    remarksPhrase: toPhrase(details.remarks),
    id: randomBytes(6).toString('hex').toUpperCase(),
    at: now(),
    direction,
    coins,
  };
  const sk = `${LEDGER}${sortable(entry.at)}#${orderedId()}`;
  const index = direction === 'debit' && { gsi1pk: debitsOf(userId), gsi1sk: sk };
  return put({ pk: `USER#${userId}`, sk, type: 'coinEntry', ...entry, ...index });
}

/** Not idempotent: commit these writes with a marker that allows them only once. */
export const creditCoins = (userId: string, coins: number, { worth, ...details }: Details) => [
  update(balanceKey(userId), { set: { type: 'coins' }, add: { balance: coins } }),
  addEntry(userId, 'credit', coins, details),
  addToCoinTotals(worth === undefined ? 'given' : 'bought', coins, worth),
  invalidate(userId, 'me'),
];

/** Like `creditCoins`. `orElse` applies when the balance is too low. */
export const debitCoins = (
  userId: string,
  coins: number,
  { orElse, worth, ...details }: Details & { orElse: OrElse },
) => [
  update(balanceKey(userId), { add: { balance: -coins } }, { if: atLeast('balance', coins), orElse }),
  addEntry(userId, 'debit', coins, details),
  worth === undefined ? addToCoinTotals('spent', coins) : addToCoinTotals('takenBack', coins, -worth),
  invalidate(userId, 'me'),
];

export const forfeitCoins = (userId: string, balance: number) => [
  remove(balanceKey(userId), { if: equals('balance', balance), orElse: RETRY }),
  addToCoinTotals('forfeited', balance),
];

interface Page {
  limit: number;
  cursor?: string;
}

export const findCoinEntries = (userId: string, page: Page) =>
  queryPage<Entry>({ pk: `USER#${userId}`, prefix: LEDGER, descending: true, consistent: true, ...page });

/** Oldest first. */
export const findCoinLedger = (userId: string) =>
  queryAll<Entry>({ pk: `USER#${userId}`, prefix: LEDGER, consistent: true });

export const findDebits = (userId: string, page: Page) =>
  queryPage<Entry>({ index: 'gsi1', pk: debitsOf(userId), descending: true, ...page });
