import { unescape } from 'node:querystring';
import { PATH_FIELD, pathFields } from '#shared/api/http';
import { phrase } from '#shared/text/messages';
import { ApiError, NotFound } from '../errors';
import type { Endpoint } from './handle';

const toPattern = (path: string) =>
  new RegExp(`^${path.replaceAll('.', '\\.').replace(PATH_FIELD, '(?<$1>[^/]+)')}$`);

/** A teacher's id may be in any script. No id contains `%`, so decoding twice is harmless. */
const decodePathFields = (fields: Record<string, string> = {}) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, unescape(value)]));

export function createRouter(endpoints: Endpoint[]) {
  const routes = endpoints
    .map((endpoint) => ({ endpoint, pattern: toPattern(endpoint.operation.path) }))
    .toSorted(
      (a, b) => pathFields(a.endpoint.operation.path).length - pathFields(b.endpoint.operation.path).length,
    );

  return (method: string, path: string) => {
    const atPath = routes.filter((route) => route.pattern.test(path));
    if (atPath.length === 0) throw new NotFound('That address');
    const wanted = method === 'HEAD' ? 'GET' : method;
    const route = atPath.find(({ endpoint }) => endpoint.operation.method === wanted);
    if (!route)
      throw new ApiError(
        405,
        'method_not_allowed',
        phrase('That address does not take {method}.', { method }),
      );
    return { endpoint: route.endpoint, fields: decodePathFields(route.pattern.exec(path)?.groups) };
  };
}
