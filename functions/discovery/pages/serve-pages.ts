import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 as Reply } from 'aws-lambda';
import { PUBLIC_CACHE_CONTROL } from '#shared/api/http';
import { PAGE_PARAMETERS, type RenderedPage, SHELL_PATH } from '#shared/discovery/pages/rendering';
import type { Endpoint } from '../../platform/http/handle';
import { cameThroughCdn } from '../../platform/http/origin';
import { getParameter } from '../../platform/parameters';
import { lambda, log, now } from '../../platform/runtime';
import { siteConfig } from '../../platform/site-config';
import { checkFormat } from '../../platform/table/format';
import { serveCrawlers } from './crawlers';
import { createPublicApi } from './public-api';

const HTML = 'text/html; charset=utf-8';

/** Long enough to shield a table that is in trouble, and short enough for the real page to return soon. */
const FALLBACK_CACHE_CONTROL = 'public, max-age=0, s-maxage=5';

const toReply = (page: RenderedPage): Reply =>
  page.status === 301
    ? { statusCode: 301, headers: { location: page.location, 'cache-control': PUBLIC_CACHE_CONTROL } }
    : {
        statusCode: page.status,
        headers: { 'content-type': HTML, 'cache-control': PUBLIC_CACHE_CONTROL },
        body: page.html,
      };

/** The Lambda handler for pages, the sitemap and robots.txt. `endpoints` are the operations that pages read. */
export function servePages(endpoints: Endpoint[]) {
  const get = createPublicApi(endpoints);

  async function servePage({ queryStringParameters: query = {} }: APIGatewayProxyEventV2): Promise<Reply> {
    const { renderPage, plainShell } = await import('#renderer');
    const path = query[PAGE_PARAMETERS.path] ?? '/';
    try {
      const [origin] = await Promise.all([getParameter('site-url'), checkFormat()]);
      const hasQuery = PAGE_PARAMETERS.hasQuery in query;
      const language = query[PAGE_PARAMETERS.language];
      return toReply(
        await renderPage({ path, hasQuery, language, origin, config: siteConfig(), now: now(), get }),
      );
    } catch (error) {
      log().error('A page could not be rendered', { path, error });
      const headers = { 'content-type': HTML, 'cache-control': FALLBACK_CACHE_CONTROL };
      return { statusCode: 200, headers, body: plainShell };
    }
  }

  return lambda(async (event: APIGatewayProxyEventV2): Promise<Reply> => {
    if (!cameThroughCdn(event.headers)) return { statusCode: 403 };
    return event.rawPath === SHELL_PATH ? servePage(event) : serveCrawlers(event.rawPath);
  });
}
