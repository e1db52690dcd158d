import { servePages } from '../assessment/certificates/pages/serve-pages';
import { lambda } from '../platform/runtime';

export const handler = lambda(servePages);
