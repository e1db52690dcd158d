import { runInNewContext } from 'node:vm';
import { parse } from 'cookie';
import { appRoutesFunction } from '../../cdn';

interface ViewerRequest {
  uri: string;
  querystring: Record<string, { value: string }>;
  cookies: Record<string, { value: string }>;
}

interface OriginGroup {
  originIds: { originId: string }[];
  failoverCriteria: { statusCodes: number[] };
}

// The same function that CloudFront runs, with its `cloudfront` module passed in.
const source = appRoutesFunction({ hasOriginFailover: true }).replace(
  "import cf from 'cloudfront';",
  'return',
);
const load = runInNewContext(`(function (cf) { ${source.replace('\n', ' ')} })`) as (cf: {
  createRequestOriginGroup: (group: OriginGroup) => void;
}) => (event: { request: ViewerRequest }) => ViewerRequest;

/** The URL that the default behaviour asks its origin for, and the origin group if the function made one. */
export function routeAppRequest({ origin, pathname, searchParams }: URL, cookieHeader = '') {
  let group: OriginGroup | undefined;
  const handler = load({ createRequestOriginGroup: (made) => (group = made) });
  const toFields = (pairs: [string, string?][]) =>
    Object.fromEntries(pairs.map(([name, value = '']) => [name, { value }]));
  const [querystring, cookies] = [toFields([...searchParams]), toFields(Object.entries(parse(cookieHeader)))];
  const routed = handler({ request: { uri: pathname, querystring, cookies } });
  const query = Object.entries(routed.querystring).map(([name, { value }]) => `${name}=${value}`);
  return { url: new URL(`${origin}${routed.uri}?${query.join('&')}`), group };
}
