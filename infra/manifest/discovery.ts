import { commentsApi } from '#shared/community/comments/api';
import { facultyApi } from '#shared/discovery/faculty/api';
import { discoveryApi } from '#shared/discovery/home/api';
import { SHELL_PATH } from '#shared/discovery/pages/rendering';
import { recommendationsApi } from '#shared/discovery/recommendations/api';
import { searchApi } from '#shared/discovery/search/api';
import { siteApi } from '#shared/discovery/site/api';
import { files, readParameter, readTable, writeTable } from '../grants';
import type { FunctionSpec } from './spec';

export const DISCOVERY_FUNCTIONS: FunctionSpec[] = [
  { name: 'site', api: [siteApi, facultyApi, discoveryApi], grants: [readTable], settings: ['SITE_CONFIG'] },
  {
    name: 'pages',
    pages: [SHELL_PATH, '/sitemap.xml', '/robots.txt'],
    grants: [readTable, readParameter('site-url')],
    settings: ['BRAND_NAME', 'SITE_CONFIG'],
    memoryMb: 1769,
  },
  { name: 'comments', api: [commentsApi], grants: [readTable, writeTable] },
  {
    name: 'search',
    api: [searchApi],
    // Without the list permission, S3 reports a missing file as forbidden.
    grants: [readTable, writeTable, files('search/', 'read', 'list')],
    memoryMb: 1769,
  },
  { name: 'recommendations', api: [recommendationsApi], grants: [readTable] },
  { name: 'daily', everyMinutes: 24 * 60, grants: [readTable, writeTable], memoryMb: 512 },
];
