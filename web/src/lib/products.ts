import { useQuery } from '@tanstack/react-query';
import { api } from './api';

/** The courses and bundles on sale. */
export const useProducts = () =>
  useQuery({
    queryKey: ['plans', 'products'],
    queryFn: () => api.products.listProducts(),
    select: ({ products }) => products,
  });

export const useSellsCourses = () => !!useProducts().data?.length;

export const useFuelPlans = ({ enabled = true } = {}) =>
  useQuery({ queryKey: ['plans', 'fuel'], queryFn: () => api.plans.getFuelPlans(), enabled });

/** False only in an academy that sells courses and no Fuel plan. */
export function useOffersFuel() {
  const sellsCourses = useSellsCourses();
  const plans = useFuelPlans({ enabled: sellsCourses }).data?.plans;
  return !sellsCourses || plans?.length !== 0;
}
