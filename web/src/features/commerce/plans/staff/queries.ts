import { upperFirst } from '@mantine/hooks';
import { FUEL_TIERS } from '#shared/commerce/fuel/rules';
import { api } from '@/lib/api';
import { useAdminList, useAdminQuery } from '@/lib/staff-queries';

export const TIER_CHOICES = FUEL_TIERS.map((value) => ({ value, label: upperFirst(value) }));

export const usePriceList = () => useAdminQuery(['plans'], api.selling.getPlans);

export const useCoupons = (q: string) =>
  useAdminList(['coupons', q], (cursor) => api.selling.listCoupons({ q, cursor }));
