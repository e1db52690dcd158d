import type { APIGatewayProxyStructuredResultV2 as Reply } from 'aws-lambda';
import { escapeUTF8 } from 'entities/escape';
import { coursePath, facultyPath } from '#shared/content/catalog/paths';
import type { Features } from '#shared/discovery/site/features';
import { findCourses, itemCards, listAllFaculty, listCourseCards } from '../../content/catalog';
import { getParameter } from '../../platform/parameters';
import { findFeatures, listExtraPagePaths } from '../site';

const PAGES = ['/', '/faculty', '/about', '/terms-of-use', '/privacy-policy', '/refund-policy'];

const OPTIONAL_PAGES: [keyof Features, string][] = [
  ['certifications', '/certifications'],
  ['books', '/recommended-books'],
  ['fuel', '/fuel'],
  ['coins', '/coins'],
  ['careers', '/careers'],
  ['donations', '/donate'],
];

/** A sitemap allows 50,000 URLs, and a Lambda response 6 MB. Every entry here is over 100 bytes. */
const MAX_BYTES = 5_000_000;
const MIN_ENTRY_BYTES = 100;

async function sitemap(siteUrl: string) {
  const [cards, faculty, features, extraPages] = await Promise.all([
    listCourseCards(),
    listAllFaculty(),
    findFeatures(),
    listExtraPagePaths(),
  ]);
  const courses = (await findCourses(cards.map(({ id }) => id))).filter((course) => !!course);
  const paths = [
    ...PAGES,
    ...OPTIONAL_PAGES.flatMap(([feature, path]) => (features[feature] ? path : [])),
    ...extraPages,
    ...courses.map(coursePath),
    ...faculty.map(facultyPath),
    ...courses.flatMap(itemCards).flatMap(({ kind, path }) => (kind === 'quiz' ? [] : path)),
  ];
  let bytes = 0;
  const entries = paths
    .map((path) => `<url><loc>${escapeUTF8(siteUrl + path)}</loc></url>`)
    .filter((entry) => (bytes += Math.max(entry.length, MIN_ENTRY_BYTES)) <= MAX_BYTES);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries,
    '</urlset>',
  ];
}

/** A crawler that runs a page's scripts needs the public API. */
const robots = (siteUrl: string) => [
  'User-agent: *',
  'Allow: /api/public/',
  ...['/api/', '/media/', '/staff/', '/search'].map((path) => `Disallow: ${path}`),
  `Sitemap: ${siteUrl}/sitemap.xml`,
];

export async function serveCrawlers(path: string): Promise<Reply> {
  const siteUrl = await getParameter('site-url');
  const [type, lines] =
    path === '/robots.txt' ? ['text/plain', robots(siteUrl)] : ['application/xml', await sitemap(siteUrl)];
  return {
    statusCode: 200,
    headers: {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'public, max-age=0, s-maxage=3600',
    },
    body: `${lines.join('\n')}\n`,
  };
}
