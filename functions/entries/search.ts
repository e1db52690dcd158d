import { serve } from '../platform/http/serve';
import { search, searchAsStudent } from '../search/search';
import { suggest } from '../search/suggest';

export const handler = serve([search, searchAsStudent, suggest]);
