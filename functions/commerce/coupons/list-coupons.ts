import { couponsApi } from '#shared/commerce/coupons/api';
import { handle } from '../../platform/http/handle';
import { appliesToPlan, isUsableBy } from './check-coupon';
import { listAdvertisedCoupons } from './store';

export const listCoupons = handle(couponsApi.listCoupons, async ({ user, input: { planId } }) => {
  const fitting = (await listAdvertisedCoupons()).filter(
    (coupon) => !planId || appliesToPlan(coupon, planId),
  );
  const available = await Promise.all(fitting.map((coupon) => isUsableBy(coupon, user.id)));
  return {
    coupons: fitting.filter((_, index) => available[index]).toSorted((a, b) => b.percent - a.percent),
  };
});
