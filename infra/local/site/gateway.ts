import { randomUUID } from 'node:crypto';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { GATEWAY_ROUTES, type GatewayRoute } from '../../routes';
import { LOOPBACK } from '../addresses';
import type { FunctionHost } from '../lambda';

/** Lambda takes events of up to 6 MB. */
const MAX_BODY_BYTES = 6 * 1024 * 1024;

/** Behind CloudFront a function sees the gateway's own name, never the site's. */
const GATEWAY_HOST = 'local.execute-api.invalid';

const isGreedy = (route: GatewayRoute) => route.path.endsWith('{proxy+}');

/** API Gateway's precedence: an exact match, then the longest greedy one, and a named method before ANY. */
const ROUTES = GATEWAY_ROUTES.toSorted(
  (a, b) =>
    Number(isGreedy(a)) - Number(isGreedy(b)) ||
    b.path.replace(/\{.*/, '').length - a.path.replace(/\{.*/, '').length ||
    Number(a.method === 'ANY') - Number(b.method === 'ANY'),
).map((route) => ({
  ...route,
  pattern: new RegExp(
    `^${route.path
      .replaceAll('.', '\\.')
      .replace('{proxy+}', '.+')
      .replace(/\{\w+\}/g, '[^/]+')}$`,
  ),
}));

export const findRoute = (method: string, path: string) =>
  ROUTES.find((route) => [method, 'ANY'].includes(route.method) && route.pattern.test(path));

const gatewayError = (status: number, message: string) => Response.json({ message }, { status });

function toEvent(request: Request, body: Buffer, route: GatewayRoute) {
  const url = new URL(request.url);
  const { cookie, ...headers } = Object.fromEntries(request.headers);
  const isText = /^(text\/|application\/json)/.test(headers['content-type'] ?? '');
  const query = [...url.searchParams.keys()].map((name) => [name, url.searchParams.getAll(name).join(',')]);
  return {
    version: '2.0',
    routeKey: `${route.method} ${route.path}`,
    rawPath: url.pathname,
    rawQueryString: url.search.slice(1),
    queryStringParameters:
      query.length > 0 ? (Object.fromEntries(query) as Record<string, string>) : undefined,
    cookies: cookie?.split('; '),
    headers: { ...headers, host: GATEWAY_HOST },
    body: body.length > 0 ? body.toString(isText ? 'utf8' : 'base64') : undefined,
    isBase64Encoded: body.length > 0 && !isText,
    requestContext: {
      domainName: GATEWAY_HOST,
      requestId: randomUUID(),
      http: { method: request.method, path: url.pathname, sourceIp: LOOPBACK },
    } as APIGatewayProxyEventV2['requestContext'],
  } satisfies APIGatewayProxyEventV2;
}

function toResponse({
  statusCode,
  headers = {},
  cookies = [],
  body,
  isBase64Encoded,
}: APIGatewayProxyStructuredResultV2) {
  const fields = [
    ...Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
    ...cookies.map((cookie): [string, string] => ['set-cookie', cookie]),
  ];
  const bytes = body ? Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8') : null;
  return new Response(bytes, { status: statusCode, headers: fields });
}

/** The HTTP API: the stack's routes, with version 2 events. */
export const gateway = (functions: FunctionHost) => async (request: Request) => {
  const route = findRoute(request.method, new URL(request.url).pathname);
  if (!route) return gatewayError(404, 'Not Found');
  const body = Buffer.from(await request.arrayBuffer());
  if (body.length > MAX_BODY_BYTES) return gatewayError(413, 'Request Entity Too Large');
  try {
    return toResponse(await functions.invoke(route.functionName, toEvent(request, body, route)));
  } catch (error) {
    console.error(`${route.functionName} failed:`, error);
    return gatewayError(500, 'Internal Server Error');
  }
};
