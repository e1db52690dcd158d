import { VIEWER_ADDRESS_HEADER } from '#functions/platform/settings';
import { PAGE_PARAMETERS, SHELL_PATH } from '#shared/discovery/pages/rendering';
import { LANGUAGE_CODE, LANGUAGE_PARAMETER } from '#shared/text/languages';

export interface Behaviour {
  /** CloudFront's path pattern. The first that matches wins, and what none matches goes to the web app. */
  pattern: `/${string}`;
  origin: 'api' | 'files';
  /** Cached by path and query. No cookie or Authorization header reaches the origin. */
  cached: boolean;
  /** Requires a signed cookie that covers the URL. */
  signed?: boolean;
}

export const BEHAVIOURS: Behaviour[] = [
  { pattern: '/api/public/*', origin: 'api', cached: true },
  { pattern: '/api/*', origin: 'api', cached: false },
  // `?` is any one character, which leaves the page without an id to the web app.
  { pattern: '/verify-certificate/?*', origin: 'api', cached: true },
  { pattern: '/sitemap.xml', origin: 'api', cached: true },
  { pattern: '/robots.txt', origin: 'api', cached: true },
  { pattern: '/figure/*', origin: 'files', cached: true },
  { pattern: '/poster/*', origin: 'files', cached: true },
  { pattern: '/avatar/*', origin: 'files', cached: true },
  { pattern: '/media/*', origin: 'files', cached: true, signed: true },
];

export const ORIGIN_IDS = { api: 'api', web: 'web' };

const API_THEN_WEB = `cf.createRequestOriginGroup({
    originIds: [{ originId: '${ORIGIN_IDS.api}' }, { originId: '${ORIGIN_IDS.web}' }],
    failoverCriteria: { statusCodes: [500, 502, 503, 504] }
  });`;

const API_ALONE = `cf.selectRequestOriginById('${ORIGIN_IDS.api}');`;

/**
 * The viewer-request function of the default behaviour. The web bucket serves its own files. Any other path is a
 * page, which the API renders. With origin failover, a request that the API fails finds the plain shell in the bucket.
 */
export const appRoutesFunction = ({
  hasOriginFailover,
}: {
  hasOriginFailover: boolean;
}) => String.raw`import cf from 'cloudfront';
function handler(event) {
  var request = event.request;
  var isFile = /^\/(assets\/.*|index\.html|config\.json|sw\.js|favicon\.svg|icon-\d+\.png)$/.test(request.uri);
  if (isFile) return request;
  var query = { ${PAGE_PARAMETERS.path}: { value: encodeURIComponent(request.uri) } };
  if (Object.keys(request.querystring).length > 0) query.${PAGE_PARAMETERS.hasQuery} = { value: '1' };
  var language = request.querystring.${LANGUAGE_PARAMETER} || request.cookies.${LANGUAGE_PARAMETER};
  if (language && ${String(LANGUAGE_CODE)}.test(language.value)) query.${PAGE_PARAMETERS.language} = { value: language.value };
  request.querystring = query;
  request.uri = '${SHELL_PATH}';
  ${hasOriginFailover ? API_THEN_WEB : API_ALONE}
  return request;
}`;

/** The viewer-request function of the API's uncached behaviour. */
export const VIEWER_ADDRESS_FUNCTION = `function handler(event) {
  event.request.headers['${VIEWER_ADDRESS_HEADER}'] = { value: event.viewer.ip };
  return event.request;
}`;

/** Files under `/assets/` have a content hash in their name. Everything else must be revalidated. */
export const CACHE_CONTROL = { assets: 'public, max-age=31536000, immutable', pages: 'no-cache' };

/** Checkout loads from several hosts, which Razorpay changes without notice. */
const RAZORPAY = 'https://*.razorpay.com';

/** One policy for every page, because a single-page app keeps the policy of the page that it started on. */
export function contentSecurityPolicy({ connectTo }: { connectTo: string[] }) {
  const directives = {
    'default-src': ["'self'"],
    // pdf.js decodes scanned pages with WebAssembly.
    'script-src': ["'self'", "'wasm-unsafe-eval'", 'https://www.youtube.com', RAZORPAY],
    // Mantine and the player write their variables into style elements.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'blob:', 'https://i.ytimg.com', RAZORPAY],
    'font-src': ["'self'", 'data:'],
    // Older iPhones get a protected video's playlists as `data:` addresses.
    'media-src': ["'self'", 'blob:', 'data:'],
    'worker-src': ["'self'", 'blob:'],
    'connect-src': ["'self'", RAZORPAY, ...connectTo],
    'frame-src': ['https://www.youtube-nocookie.com', RAZORPAY],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    // Without pop-ups, Checkout leaves the page by posting a form.
    'form-action': ["'self'", RAZORPAY],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

/** Sandboxes an uploaded file that is opened directly, so that it cannot act as a page of this site. */
export const FILES_POLICY = "default-src 'none'; sandbox";

export const STRICT_TRANSPORT_SECONDS = 365 * 24 * 60 * 60;

/** Sent on every response, along with the content security policy. */
export const SECURITY_HEADERS = {
  'strict-transport-security': `max-age=${STRICT_TRANSPORT_SECONDS}`,
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  // YouTube's player refuses to start without a referrer.
  'referrer-policy': 'strict-origin-when-cross-origin',
};
