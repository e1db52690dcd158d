import { couponsApi } from '#shared/commerce/coupons/api';
import { handle } from '../../platform/http/handle';
import { appliesTo, isAvailable } from './check-coupon';
import { listAdvertised } from './store';

export const listCoupons = handle(couponsApi.listCoupons, async ({ user, input: { planId } }) => {
  const fitting = (await listAdvertised()).filter((coupon) => !planId || appliesTo(coupon, planId));
  const available = await Promise.all(fitting.map((coupon) => isAvailable(coupon, user.id)));
  return {
    coupons: fitting.filter((_, index) => available[index]).toSorted((a, b) => b.percent - a.percent),
  };
});
