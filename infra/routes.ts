import { FALLBACK_FUNCTION, FUNCTIONS } from './functions';

export interface GatewayRoute {
  method: string;
  path: string;
  functionName: string;
}

/** These prefixes hold many areas' operations, so no function may claim one whole. */
const SHARED_PREFIXES = new Set(['/api', '/api/public', '/api/staff', '/api/webhooks']);

const servedOperations = FUNCTIONS.flatMap(({ name, api = [] }) =>
  api.flatMap((group) =>
    Object.values(group).map(({ method, path }) => ({ method, path, functionName: name })),
  ),
);

function fixedPrefixes(path: string) {
  const segments = path.replace(/\/\{.*/, '').split('/');
  return segments.map((_, index) => segments.slice(0, index + 1).join('/')).slice(1);
}

function routesFor(operation: GatewayRoute): GatewayRoute[] {
  const { path, functionName } = operation;
  const isItsOwn = (prefix: string) =>
    !SHARED_PREFIXES.has(prefix) &&
    servedOperations.every(
      (other) => other.functionName === functionName || !`${other.path}/`.startsWith(`${prefix}/`),
    );
  const prefix = fixedPrefixes(path).find(isItsOwn);
  if (!prefix) return [operation];
  // A greedy route does not match its own prefix, so an operation right at the prefix needs the bare one.
  return [{ method: 'ANY', path: prefix === path ? prefix : `${prefix}/{proxy+}`, functionName }];
}

const ownRoutes = [
  ...new Map(
    servedOperations.flatMap(routesFor).map((route) => [`${route.method} ${route.path}`, route]),
  ).values(),
];

/** API Gateway picks the most specific route, so one function can take the unclaimed rest of a prefix. */
const CATCH_ALLS = { '/api/me/': 'auth', '/api/public/': 'site', '/api/staff/': 'staff' };

const isCoveredByCatchAll = ({ path, functionName }: GatewayRoute) =>
  Object.entries(CATCH_ALLS).some(([prefix, owner]) => owner === functionName && path.startsWith(prefix));

/** Routes go by prefix wherever they can, since a stack holds only 500 resources. */
export const GATEWAY_ROUTES: GatewayRoute[] = [
  ...ownRoutes.filter((route) => !isCoveredByCatchAll(route)),
  ...Object.entries(CATCH_ALLS).map(([prefix, functionName]) => ({
    method: 'ANY',
    path: `${prefix}{proxy+}`,
    functionName,
  })),
  ...FUNCTIONS.flatMap(({ name, pages = [] }) =>
    pages.map((path) => ({ method: 'ANY', path, functionName: name })),
  ),
  { method: 'ANY', path: '/api/{proxy+}', functionName: FALLBACK_FUNCTION },
];
