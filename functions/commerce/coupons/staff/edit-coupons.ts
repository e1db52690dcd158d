import { sellingApi } from '#shared/commerce/plans/staff-api';
import { audit } from '../../../platform/audit';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { requireRevision } from '../../../platform/revisions';
import { transact } from '../../../platform/table';
import { findCoupons, findCouponUsage, reviseCoupon } from '../store';

class CodeTaken extends ApiError {
  constructor() {
    super(409, 'code_taken', 'There is a coupon with that code already.');
  }
}

export const listCoupons = handle(sellingApi.listCoupons, async ({ input }) => {
  const { items, cursor } = await findCoupons(input.q, input.cursor);
  const counted = items.map(async (coupon) => ({
    revision: 0,
    ...coupon,
    ...(await findCouponUsage(coupon.code)),
  }));
  return { items: await Promise.all(counted), cursor };
});

export const putCoupon = handle(sellingApi.putCoupon, async ({ user, input }) => {
  const { code, percent, revision } = input;
  const guard = { ...requireRevision(revision), ...(revision === 0 && { orElse: new CodeTaken() }) };
  await transact([
    reviseCoupon({ ...input, revision: revision + 1 }, guard),
    audit({ actor: user.id, action: 'coupon.save', subject: code, reason: `${percent}% off` }),
  ]);
  return {};
});
