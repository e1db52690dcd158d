import { CURRENCY_SYMBOL } from '#shared/commerce/money';
import { plansApi } from '#shared/commerce/plans/api';
import { usesCoins } from '#shared/discovery/site/features';
import { findSwitches } from '../../platform/brand';
import { handle } from '../../platform/http/handle';
import { withSavings } from './model';
import { listPlans } from './store';

export const getCoinPacks = handle(plansApi.getCoinPacks, async () => {
  const [plans, switches] = await Promise.all([listPlans(), findSwitches()]);
  const packs = usesCoins(switches) ? plans.filter((plan) => plan.kind === 'coins') : [];
  return { symbol: CURRENCY_SYMBOL, plans: withSavings(packs) };
});
