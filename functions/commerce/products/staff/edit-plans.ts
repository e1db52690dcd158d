import { formatMoney } from '#shared/commerce/money';
import { sellingApi } from '#shared/commerce/plans/staff-api';
import { audit } from '../../../platform/audit';
import { requirePrintable } from '../../../platform/documents/printable';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { requireRevision } from '../../../platform/revisions';
import { transact } from '../../../platform/table';
import { removePlansFromCoupons } from '../../coupons';
import { findPriceList, putPlans as storePlans } from '../../plans';
import { findProducts } from '../store';

export const getPlans = handle(sellingApi.getPlans, () => findPriceList({ consistent: true }));

export const putPlans = handle(sellingApi.putPlans, async ({ user, input }) => {
  for (const { name } of input.plans) await requirePrintable(name, `the name ${name}`);
  const [before, products] = await Promise.all([findPriceList({ consistent: true }), findProducts()]);
  const added = input.plans.filter(({ id }) => !before.plans.some((plan) => plan.id === id));
  const taken = added.find(({ id }) => products.some((product) => product.id === id));
  if (taken) throw new InvalidInput(`plans: ${taken.id} is the id of a course or a bundle`);
  // A new plan may be given the id of one that was removed, which coupons still name.
  if (added.length > 0 && before.revision === input.revision)
    await removePlansFromCoupons(added.map(({ id }) => id));
  const prices = input.plans.map(({ name, price }) => `${name} ${formatMoney(price)}`).join(', ');
  await transact([
    storePlans(input.plans, requireRevision(input.revision)),
    audit({ actor: user.id, action: 'plans.save', subject: 'plans', reason: prices }),
  ]);
  return { revision: input.revision + 1 };
});
