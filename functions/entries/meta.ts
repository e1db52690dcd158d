import { metaApi } from '#shared/api/meta';
import { openApiDocument } from '#shared/api/openapi';
import { handle } from '../platform/http/handle';
import { serve } from '../platform/http/serve';
import { setting } from '../platform/runtime';

// The only function that bundles the whole API contract. No student waits on its cold start.
export const handler = serve([
  handle(metaApi.getOpenApi, async () => openApiDocument(`${setting('BRAND_NAME')} API`)),
]);
