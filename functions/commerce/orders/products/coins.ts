import { shareOf } from '#shared/commerce/money';
import { phrase, toPhrase } from '#shared/text/messages';
import { RETRY } from '../../../platform/table';
import { creditCoins, debitCoins, getCoinBalance } from '../../coins';
import type { CoinPack } from '../../plans';
import { isStaleTest } from '../razorpay/payment';
import { traceTestCoins } from '../test-purchases/coins';
import type { Product } from './product';

export const coinsProduct = ({ name, coins }: CoinPack): Product => ({
  checkBuyer: async () => ({}),

  grant: async ({ id, userId, quote }) => ({
    writes: creditCoins(userId, coins, {
      remarks: phrase('Bought {name}', { name }),
      amount: quote.total,
      worth: quote.total > 0 ? quote.taxable : undefined,
      reference: id,
    }),
  }),

  async takeBack(order, share) {
    const { id, userId, quote } = order;
    const due = share(coins);
    // Test coins that were already spent are not recovered from coins that were paid for.
    const testCoins = isStaleTest(order) ? (await traceTestCoins(userId)).left : Infinity;
    const taken = Math.min(due, testCoins, await getCoinBalance(userId));
    const details = {
      remarks: phrase('Payment for {name} returned', { name }),
      reference: id,
      worth: shareOf(quote.taxable, taken, coins),
    };
    const writes = taken > 0 ? debitCoins(userId, taken, { ...details, orElse: RETRY }) : [];
    return { unit: 'coins', taken, shortfall: due - taken, writes };
  },

  giveBack: async ({ id, userId, quote }, count) =>
    count === 0
      ? []
      : creditCoins(userId, count, {
          remarks: phrase('{name} restored', { name }),
          reference: id,
          worth: shareOf(quote.taxable, count, coins),
        }),

  invoiceLine: () => 'Advance for online course certifications',

  receiptLine: (_, words) => phrase('The {coins} are in your account.', { coins: toPhrase(words.coins) }),

  account: 'coins',
});
