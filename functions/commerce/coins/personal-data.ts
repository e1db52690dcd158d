import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { forfeitCoins, getCoinBalance } from './store';

export const coinsData: PersonalData = {
  own: { coins: ['balance'], coinEntry: ['at', 'direction', 'coins', 'remarks', 'amount'] },
  impersonal: ['coinTotals'],
  async erase(userId) {
    const balance = await getCoinBalance(userId);
    if (balance > 0) await transact(forfeitCoins(userId, balance));
  },
};
