import { getCatalog } from '../content/catalog/get-catalog';
import { getCourse, getSalesPage } from '../content/catalog/get-course';
import { getLatest } from '../content/catalog/get-latest';
import { serve } from '../platform/http/serve';

export const handler = serve([getCatalog, getLatest, getCourse, getSalesPage]);
