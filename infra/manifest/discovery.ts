import { commentsApi } from '#shared/api/comments';
import { discoveryApi } from '#shared/api/discovery';
import { facultyApi } from '#shared/api/faculty';
import { recommendationsApi } from '#shared/api/recommendations';
import { searchApi } from '#shared/api/search';
import { siteApi } from '#shared/api/site';
import { files, readParameter, readTable, writeTable } from '../grants';
import type { FunctionSpec } from './spec';

export const DISCOVERY_FUNCTIONS: FunctionSpec[] = [
  { name: 'site', api: [siteApi, facultyApi, discoveryApi], grants: [readTable] },
  {
    name: 'crawlers',
    pages: ['/sitemap.xml', '/robots.txt'],
    grants: [readTable, readParameter('site-url')],
  },
  { name: 'comments', api: [commentsApi], grants: [readTable, writeTable] },
  {
    name: 'search',
    api: [searchApi],
    // Without leave to list, S3 calls a missing file forbidden.
    grants: [readTable, writeTable, files('search/', 'read', 'list')],
    memoryMb: 1769,
  },
  { name: 'recommendations', api: [recommendationsApi], grants: [readTable] },
  { name: 'daily', everyMinutes: 24 * 60, grants: [readTable, writeTable], memoryMb: 512 },
];
