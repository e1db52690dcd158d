import { getCoinPacks } from '../commerce/plans/get-coin-packs';
import { getFuelPlans } from '../commerce/plans/get-fuel-plans';
import { listProducts } from '../commerce/products/list-products';
import { serve } from '../platform/http/serve';

export const handler = serve([getFuelPlans, getCoinPacks, listProducts]);
