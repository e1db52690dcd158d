import { listCoupons } from '../commerce/coupons/list-coupons';
import { serve } from '../platform/http/serve';

export const handler = serve([listCoupons]);
