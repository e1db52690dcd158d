import pMap from 'p-map';
import { shareOf } from '#shared/commerce/money';
import { istMonth } from '#shared/time';
import { type CoinTotals, findCoinLedger } from '../../coins';
import type { Order } from '../model';
import { findEveryOrder } from '../store';
import { findTestGrants } from './find';

const coinsOf = ({ plan }: Order) => (plan.kind === 'coins' ? plan.coins : 0);

const worthOf = (order: Order, coins: number) => shareOf(order.quote.taxable, coins, coinsOf(order));

/** An erased account has no ledger and has spent or forfeited its coins, so its test coins count as gifts. */
function asGift(order: Order): CoinTotals {
  const coins = coinsOf(order) - (order.returned?.takenBack ?? 0);
  return { month: istMonth(order.paidAt ?? 0), bought: -coins, given: coins, worth: -worthOf(order, coins) };
}

/**
 * Traces a student's test coins through their ledger, treating them as spent first. `corrections` remove them
 * from the academy's totals, which count every coin.
 */
export async function traceTestCoins(userId: string) {
  const orders = new Map((await findEveryOrder(userId)).map((order) => [order.id, order]));
  const isTestPack = (order: Order) =>
    order.mode === 'test' && order.status === 'paid' && order.quote.total > 0 && coinsOf(order) > 0;
  const packs = [...orders.values()].filter(isTestPack);
  const ledger = packs.length > 0 ? await findCoinLedger(userId) : [];
  if (ledger.length === 0) return { left: 0, corrections: packs.map(asGift) };

  const corrections: CoinTotals[] = [];
  let [balance, left] = [0, 0];
  for (const { at, direction, coins, reference = '' } of ledger) {
    const [month, order] = [istMonth(at), orders.get(reference)];
    const pack = order && isTestPack(order) ? order : undefined;
    balance += direction === 'credit' ? coins : -coins;
    if (direction === 'credit') {
      if (!pack) continue;
      left += coins;
      corrections.push({ month, bought: -coins, worth: -worthOf(pack, coins) });
      continue;
    }
    // The refund of a real purchase takes test coins last.
    const used = order && !pack ? Math.max(0, left - balance) : Math.min(left, coins);
    left -= used;
    corrections.push({
      month,
      [order ? 'takenBack' : 'spent']: -used,
      worth: pack ? worthOf(pack, coins) : 0,
    });
  }
  return { left, corrections };
}

/** Adjustments to the coin totals up to `month` that exclude coins bought with test payments. */
export async function findTestCoinCorrections(month: string) {
  const buyers = new Set((await findTestGrants()).flatMap(({ userId }) => userId ?? []));
  const traced = await pMap(buyers, traceTestCoins, { concurrency: 20 });
  return traced.flatMap(({ corrections }) => corrections).filter((correction) => correction.month <= month);
}
