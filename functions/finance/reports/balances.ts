import { shareOf } from '#shared/commerce/money';
import type { Report } from '#shared/finance/api';
import { sumOf } from '#shared/sum';
import type { CoinTotals } from '../../commerce/coins';

/** Unspent coins are valued at the average price of all coins ever issued, including free ones. */
export function coinBalancesOf(month: string, totals: CoinTotals[]): Report['coins'] {
  const sum = (rows: CoinTotals[], part: Exclude<keyof CoinTotals, 'month'>) =>
    sumOf(rows, (row) => row[part] ?? 0);
  const issued = (rows: CoinTotals[]) => sum(rows, 'bought') + sum(rows, 'given') - sum(rows, 'takenBack');
  const balance = (rows: CoinTotals[]) => issued(rows) - sum(rows, 'spent') - sum(rows, 'forfeited');
  const own = totals.filter((row) => row.month === month);
  const closing = balance(totals);
  return {
    opening: closing - balance(own),
    bought: sum(own, 'bought'),
    given: sum(own, 'given'),
    spent: sum(own, 'spent'),
    takenBack: sum(own, 'takenBack'),
    forfeited: sum(own, 'forfeited'),
    closing,
    value: closing > 0 ? shareOf(sum(totals, 'worth'), closing, issued(totals)) : 0,
  };
}
