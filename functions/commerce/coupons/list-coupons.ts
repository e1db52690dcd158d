import { couponsApi } from '#shared/commerce/coupons/api';
import { handle } from '../../platform/http/handle';
import { findPlan } from '../plans';
import { appliesToPlan, isUsableBy } from './check-coupon';
import { listAdvertisedCoupons } from './store';

export const listCoupons = handle(couponsApi.listCoupons, async ({ user, input: { planId } }) => {
  const [advertised, plan] = await Promise.all([
    listAdvertisedCoupons(),
    planId ? findPlan(planId) : undefined,
  ]);
  const fitting = advertised.filter((coupon) => !planId || appliesToPlan(coupon, plan ?? { id: planId }));
  const available = await Promise.all(fitting.map((coupon) => isUsableBy(coupon, user.id)));
  return {
    coupons: fitting
      .filter((_, index) => available[index])
      .toSorted((a, b) => b.percent - a.percent || (b.amount ?? 0) - (a.amount ?? 0)),
  };
});
