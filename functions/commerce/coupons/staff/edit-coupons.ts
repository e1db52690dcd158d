import { describeCouponSize } from '#shared/commerce/orders/quote';
import { sellingApi } from '#shared/commerce/plans/staff-api';
import { audit } from '../../../platform/audit';
import { ApiError, InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { requireRevision } from '../../../platform/revisions';
import { CONSISTENT, transact } from '../../../platform/table';
import { couponCapOf, setCount } from '../../caps';
import { countAllUses, findCoupon, findCoupons, findCouponUsage, reviseCoupon } from '../store';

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
  const { code, percent, amount, maxUses, revision } = input;
  if (amount ? percent > 0 : percent < 1)
    throw new InvalidInput('percent: Give a percentage from 1 to 100, or else an amount');
  const gainsCap = maxUses && !(await findCoupon(code, CONSISTENT))?.maxUses;
  const guard = { ...requireRevision(revision), ...(revision === 0 && { orElse: new CodeTaken() }) };
  await transact([
    reviseCoupon({ ...input, revision: revision + 1 }, guard),
    ...(gainsCap ? [setCount(couponCapOf(input), await countAllUses(code))] : []),
    audit({
      actor: user.id,
      action: 'coupon.save',
      subject: code,
      reason: `${describeCouponSize(input)} off`,
    }),
  ]);
  return {};
});
