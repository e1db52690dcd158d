import { upperFirst } from '@mantine/hooks';
import { FUEL_TIERS } from '#shared/commerce/fuel/rules';
import { useFuelPlans } from '@/lib/products';
import { staffApi } from '@/lib/staff-api';
import { useAdminList, useAdminQuery } from '@/lib/staff-queries';

const DEFAULT_CHOICES = FUEL_TIERS.map((value) => ({ value, label: upperFirst(value) }));

/** The plans that Fuel can be given under. The default ones serve where none is on sale. */
export function useFuelPlanChoices() {
  const choices = useFuelPlans().data?.plans.map(({ id, name }) => ({ value: id, label: name }));
  return choices?.length ? choices : DEFAULT_CHOICES;
}

export const usePriceList = () => useAdminQuery(['plans'], staffApi.selling.getPlans);

export const useCoupons = (q: string) =>
  useAdminList(['coupons', q], (cursor) => staffApi.selling.listCoupons({ q, cursor }));

export const useProductList = () => useAdminQuery(['products'], staffApi.productsStaff.listProducts);

/** Random, so that no plan or bundle takes over the coupons and the sales of an earlier one. */
export const newId = (prefix: 'fuel' | 'bundle') => prefix + crypto.randomUUID().slice(0, 8);
