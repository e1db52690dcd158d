import middy, { type Request } from '@middy/core';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { PUBLIC_CACHE_CONTROL, PUBLIC_PREFIX } from '#shared/api/http';
import { msg } from '#shared/text/messages';
import { findWords } from '../brand';
import type { Caller } from '../caller';
import { ApiError, Forbidden, FuelRequired } from '../errors';
import { lambda, log, now } from '../runtime';
import { VIEWER_ADDRESS_HEADER } from '../settings';
import { retryOnStaleRead } from '../table';
import { checkFormat } from '../table/format';
import { authorize } from './access';
import { compressReply } from './compress';
import type { Endpoint, ReplyExtras } from './handle';
import { readBody, readInput } from './input';
import { cameThroughCdn } from './origin';
import { createRouter } from './router';

/** The API Gateway event, plus the fields that each middleware adds for the next. */
interface ApiEvent extends APIGatewayProxyEventV2 {
  endpoint: Endpoint;
  fields: object;
  user?: Caller;
  input: Record<string, unknown>;
}

type Reply = APIGatewayProxyStructuredResultV2;
type ApiRequest = Request<ApiEvent, Reply>;

const json = (statusCode: number, body: unknown, cacheControl = 'no-store'): Reply => ({
  statusCode,
  headers: { 'content-type': 'application/json; charset=utf-8', 'cache-control': cacheControl },
  body: JSON.stringify(body),
});

const binary = (bytes: Buffer, type: string): Reply => ({
  statusCode: 200,
  headers: { 'content-type': type, 'cache-control': 'no-store' },
  body: bytes.toString('base64'),
  isBase64Encoded: true,
});

function requireCdn({ event }: ApiRequest) {
  if (!cameThroughCdn(event.headers)) {
    throw new Forbidden(msg("Call the API through the academy's own address."));
  }
}

function route(endpoints: Endpoint[]) {
  const match = createRouter(endpoints);
  return ({ event }: ApiRequest) => {
    Object.assign(event, match(event.requestContext.http.method, event.rawPath));
  };
}

async function checkAccess({ event }: ApiRequest) {
  event.user = await authorize(event.endpoint.operation, event.headers.authorization);
}

function validate({ event }: ApiRequest) {
  event.input = readInput(event.endpoint.operation, event, event.fields);
}

async function runOperation(event: ApiEvent) {
  const {
    endpoint: { operation, run },
    input,
    user,
    headers,
  } = event;
  const address = headers[VIEWER_ADDRESS_HEADER] ?? '';
  const request = operation.access === 'signature' ? { body: readBody(event), headers } : undefined;
  return retryOnStaleRead(async (): Promise<Reply> => {
    const reply: ReplyExtras = { cookies: [] };
    const output = operation.output.parse(await run({ input, user, request, address, now: now(), reply }));
    if (reply.redirectTo)
      return { statusCode: 303, headers: { location: reply.redirectTo, 'cache-control': 'no-store' } };
    if (reply.bytes && operation.sends) return binary(reply.bytes, operation.sends);
    if (operation.path.startsWith(PUBLIC_PREFIX)) return json(200, output, PUBLIC_CACHE_CONTROL);
    return compressReply({ ...json(200, output), cookies: reply.cookies }, headers['accept-encoding']);
  });
}

/** Access is checked without a read of the academy's words, which only a refusal needs. */
const inOwnWords = async (error: unknown) =>
  error instanceof FuelRequired ? new FuelRequired(await findWords().catch(() => undefined)) : error;

async function explainFailure(request: ApiRequest) {
  const { event } = request;
  const error = await inOwnWords(request.error);
  const { status, code, message, text } =
    error instanceof ApiError
      ? error
      : new ApiError(500, 'internal', msg('Something went wrong on our side.'));
  if (status >= 500)
    log().error('An operation failed', {
      operation: (event.endpoint as Endpoint | undefined)?.operation.path,
      requestId: event.requestContext.requestId,
      error,
    });
  request.response = json(status, {
    error: { code, message, ...(typeof text !== 'string' && { messageId: text.id, params: text.values }) },
  });
}

/** The Lambda handler for these operations. Every operation passes through every middleware. */
export function serve(endpoints: Endpoint[]) {
  return lambda(
    middy<ApiEvent, Reply>()
      .before(requireCdn)
      .before(route(endpoints))
      .before(checkFormat)
      .before(checkAccess)
      .before(validate)
      .onError(explainFailure)
      .handler(runOperation),
  );
}
