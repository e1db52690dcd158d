import { listHoldings, redeemCode } from '../commerce/entitlements/student';
import { getFuel } from '../commerce/fuel/get-fuel';
import { setBadge } from '../commerce/fuel/set-badge';
import { serve } from '../platform/http/serve';

export const handler = serve([listHoldings, redeemCode, getFuel, setBadge]);
