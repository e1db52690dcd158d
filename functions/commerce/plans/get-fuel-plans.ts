import { SYMBOL } from '#shared/commerce/money';
import { plansApi } from '#shared/commerce/plans/api';
import { handle } from '../../platform/http/handle';
import { asOffers } from './model';
import { listPlans } from './store';

export const getFuelPlans = handle(plansApi.getFuelPlans, async () => ({
  symbol: SYMBOL,
  plans: asOffers((await listPlans()).filter((plan) => plan.kind === 'fuel')),
}));
