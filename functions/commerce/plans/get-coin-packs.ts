import { CURRENCY_SYMBOL } from '#shared/commerce/money';
import { plansApi } from '#shared/commerce/plans/api';
import { handle } from '../../platform/http/handle';
import { withSavings } from './model';
import { listPlans } from './store';

export const getCoinPacks = handle(plansApi.getCoinPacks, async () => ({
  symbol: CURRENCY_SYMBOL,
  plans: withSavings((await listPlans()).filter((plan) => plan.kind === 'coins')),
}));
