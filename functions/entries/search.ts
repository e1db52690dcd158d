import { search, searchAsStudent } from '../discovery/search/search';
import { suggest } from '../discovery/search/suggest';
import { serve } from '../platform/http/serve';

export const handler = serve([search, searchAsStudent, suggest]);
