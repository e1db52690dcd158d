import { retryIfChanged } from '../../platform/revisions';
import { retryOnStaleRead, transact } from '../../platform/table';
import { listAllCoupons, reviseCoupon } from './store';

/** A coupon that named only these plans then applies to nothing. */
export const removePlansFromCoupons = (ids: string[]) =>
  retryOnStaleRead(async () => {
    for (const coupon of await listAllCoupons()) {
      const { planIds = [], revision = 0 } = coupon;
      const kept = planIds.filter((id) => !ids.includes(id));
      if (kept.length === planIds.length) continue;
      await transact([
        reviseCoupon(
          { ...coupon, planIds: kept, revision: revision + 1 },
          retryIfChanged('revision', revision),
        ),
      ]);
    }
  });
