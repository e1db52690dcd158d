import { serveCrawlers } from '../discovery/site/crawlers';
import { lambda } from '../platform/runtime';

export const handler = lambda(serveCrawlers);
