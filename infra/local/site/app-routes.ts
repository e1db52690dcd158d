import { runInNewContext } from 'node:vm';
import { appRoutesFunction } from '../../cdn';

interface ViewerRequest {
  uri: string;
  querystring: Record<string, { value: string }>;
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
export function routeAppRequest({ origin, pathname, searchParams }: URL) {
  let group: OriginGroup | undefined;
  const handler = load({ createRequestOriginGroup: (made) => (group = made) });
  const querystring = Object.fromEntries([...searchParams].map(([name, value]) => [name, { value }]));
  const routed = handler({ request: { uri: pathname, querystring } });
  const query = Object.entries(routed.querystring).map(([name, { value }]) => `${name}=${value}`);
  return { url: new URL(`${origin}${routed.uri}?${query.join('&')}`), group };
}
