import { recommend } from '../discovery/recommendations/recommend';
import { serve } from '../platform/http/serve';

export const handler = serve([recommend]);
