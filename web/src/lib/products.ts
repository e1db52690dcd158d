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
