import { Hono } from 'hono';
import { except } from 'hono/combine';
import { compress } from 'hono/compress';
import { ORIGIN_SECRET_HEADER, VIEWER_ADDRESS_HEADER } from '#functions/platform/settings';
import { BEHAVIOURS, CACHE_CONTROL, contentSecurityPolicy, FILES_POLICY, SECURITY_HEADERS } from '../../cdn';
import { LOOPBACK } from '../addresses';
import type { Cloud } from '../types';
import { accessDenied, filesOrigin } from './files-origin';
import { firewall } from './firewall';
import { gateway } from './gateway';
import { localRoutes } from './local-routes';
import { hasSignedCookie } from './signed-cookies';
import { webOrigin, type WebSource } from './web-origin';

const MATCHERS = BEHAVIOURS.map((behaviour) => ({
  ...behaviour,
  matcher: new RegExp(`^${behaviour.pattern.replaceAll('.', '\\.').replace('?', '.').replace('*', '.*')}$`),
}));

const behaviourOf = ({ url }: Request) => MATCHERS.find(({ matcher }) => matcher.test(new URL(url).pathname));

function withHeaders(response: Response, policy?: string) {
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.headers.set(name, value);
  if (policy) response.headers.set('content-security-policy', policy);
  return response;
}

function toApi({ url, method, headers, body }: Request, cached: boolean, originSecret: string) {
  const forwarded = new Headers(cached ? {} : headers);
  forwarded.set(ORIGIN_SECRET_HEADER, originSecret);
  if (!cached) forwarded.set(VIEWER_ADDRESS_HEADER, LOOPBACK);
  return new Request(url, { method, headers: forwarded, body, duplex: 'half' });
}

/** Emulates CloudFront's behaviours and headers. It has no cache, so that a change shows at once. */
export function createSite(cloud: Cloud, web: WebSource, hasFirewall = false) {
  const { address, clock, mediaPublicKey } = cloud;
  const callGateway = gateway(cloud.functions);
  const api = (request: Request, cached = true) =>
    callGateway(toApi(request, cached, address.settings.ORIGIN_SECRET ?? ''));
  const origins = { api, files: filesOrigin(cloud.operator), web: webOrigin(web, api) };
  // Vite's reloading needs inline scripts and a socket of its own.
  const pagePolicy =
    'folder' in web
      ? contentSecurityPolicy({
          connectTo: [new URL(cloud.webConfig.realtimeUrl).origin, address.s3.endpoint],
        })
      : undefined;
  const site = new Hono();

  // Media cookies and mailed links need one canonical host. This also blocks DNS rebinding.
  site.use(async (c, next) => {
    const { origin, pathname, search } = new URL(c.req.url);
    return origin === new URL(address.url).origin ? next() : c.redirect(address.url + pathname + search, 307);
  });
  if (hasFirewall) site.use(firewall);
  // CloudFront compresses only what it may cache.
  site.use(except(({ req }) => behaviourOf(req.raw)?.cached === false, compress()));
  site.route('/local', localRoutes(cloud));

  site.all('*', async ({ req: { raw: request } }, next) => {
    const behaviour = behaviourOf(request);
    if (!behaviour) return next();
    const { origin, cached, signed } = behaviour;
    if (signed && !hasSignedCookie(request, mediaPublicKey, clock.now())) return accessDenied();
    return origin === 'files'
      ? withHeaders(await origins.files(request), FILES_POLICY)
      : withHeaders(await origins.api(request, cached), pagePolicy);
  });

  site.get('/config.json', () => {
    // The app takes the time from this header, so it follows the cloud's clock.
    const headers = { 'cache-control': CACHE_CONTROL.pages, date: new Date(clock.now()).toUTCString() };
    return withHeaders(Response.json(cloud.webConfig, { headers }));
  });
  site.all('*', async (c) => withHeaders(await origins.web(c.req.raw), pagePolicy));
  return site;
}
