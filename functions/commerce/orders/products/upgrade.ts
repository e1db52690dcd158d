import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { shareOf } from '#shared/commerce/money';
import { sumOf } from '#shared/sum';
import { DAY } from '#shared/time';
import { now } from '../../../platform/runtime';
import { endOf, type Entitlement, grantIdOf } from '../../entitlements';
import type { CoursesPlan, Order } from '../model';
import { isStaleTest } from '../razorpay/payment';
import { findOrders } from '../store';

export const isCountedElsewhere = (held: Entitlement[], { id }: Entitlement) =>
  held.some(({ upgradeOf, withdrawn }) => withdrawn?.by !== 'refund' && upgradeOf?.includes(id));

/** What the student bought here, still has, and has not already counted towards another bundle. */
export const findUpgradable = (held: Entitlement[], plan: CoursesPlan) =>
  held.filter(
    (each) =>
      each.source === 'order' &&
      each.productId !== plan.id &&
      endOf(each) > now() &&
      each.courseIds.length < plan.courseIds.length &&
      each.courseIds.every((id) => plan.courseIds.includes(id)) &&
      !isCountedElsewhere(held, each),
  );

/** What was paid and not refunded, with any upgrade of its own, less the share of its whole days that have passed. */
function unusedValue({ from, until }: Entitlement, order: Order, { includesGst }: CoursesPlan) {
  const { quote, returned, discounts } = order;
  const kept =
    quote.total > 0
      ? shareOf(quote.taxable, Math.max(0, quote.total - (returned?.amount ?? 0)), quote.total)
      : 0;
  const taxable = kept + (discounts?.upgrade ?? 0);
  const value = includesGst && quote.taxable > 0 ? shareOf(taxable, quote.total, quote.taxable) : taxable;
  if (until >= FOR_LIFE) return value;
  const days = Math.max(1, Math.ceil((until - from) / DAY));
  return shareOf(value, Math.min(days, Math.ceil((until - now()) / DAY)), days);
}

export async function priceUpgrade(held: Entitlement[], plan: CoursesPlan) {
  const upgradable = findUpgradable(held, plan);
  const orders = await findOrders(upgradable.map(({ id }) => id.slice(grantIdOf('order', '').length)));
  const counted = upgradable.flatMap((entitlement) => {
    const order = orders.find(({ id }) => grantIdOf('order', id) === entitlement.id);
    const value = order && !isStaleTest(order) ? unusedValue(entitlement, order, plan) : 0;
    return value > 0 ? { ...entitlement, value } : [];
  });
  if (counted.length === 0) return {};
  const names = [...new Set(counted.map(({ productName }) => productName))];
  return {
    upgrade: { entitlementIds: counted.map(({ id }) => id), names },
    credit: sumOf(counted, ({ value }) => value),
  };
}
