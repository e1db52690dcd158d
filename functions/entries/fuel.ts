import { getFuel } from '../commerce/fuel/get-fuel';
import { setBadge } from '../commerce/fuel/set-badge';
import { serve } from '../platform/http/serve';

export const handler = serve([getFuel, setBadge]);
