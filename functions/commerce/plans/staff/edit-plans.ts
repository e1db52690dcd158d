import { formatMoney } from '#shared/commerce/money';
import { sellingApi } from '#shared/commerce/plans/staff-api';
import { audit } from '../../../platform/audit';
import { requirePrintable } from '../../../platform/documents/printable';
import { handle } from '../../../platform/http/handle';
import { requireRevision } from '../../../platform/revisions';
import { transact } from '../../../platform/table';
import { findPriceList, putPlans as storePlans } from '../store';

export const getPlans = handle(sellingApi.getPlans, () => findPriceList({ consistent: true }));

export const putPlans = handle(sellingApi.putPlans, async ({ user, input }) => {
  for (const { name } of input.plans) await requirePrintable(name, `the name ${name}`);
  const prices = input.plans.map(({ name, price }) => `${name} ${formatMoney(price)}`).join(', ');
  await transact([
    storePlans(input.plans, requireRevision(input.revision)),
    audit({ actor: user.id, action: 'plans.save', subject: 'plans', reason: prices }),
  ]);
  return { revision: input.revision + 1 };
});
