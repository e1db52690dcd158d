import { getHistory } from '../commerce/coins/get-history';
import { serve } from '../platform/http/serve';

export const handler = serve([getHistory]);
