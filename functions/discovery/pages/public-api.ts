import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { PUBLIC_PREFIX } from '#shared/api/http';
import { ApiError } from '../../platform/errors';
import type { Endpoint } from '../../platform/http/handle';
import { readInput } from '../../platform/http/input';
import { createRouter } from '../../platform/http/router';
import { now } from '../../platform/runtime';
import { retryOnStaleRead } from '../../platform/table';

/** An id from a page's address may be malformed as well as unknown. */
const isUnknownId = (error: unknown) => error instanceof ApiError && [400, 404].includes(error.status);

/** Calls public operations in this process. They have no user, so a page can hold nothing personal. */
export function createPublicApi(endpoints: Endpoint[]) {
  const match = createRouter(endpoints.filter(({ operation }) => operation.path.startsWith(PUBLIC_PREFIX)));

  return async (url: string) => {
    const { pathname, searchParams } = new URL(url, 'https://api.invalid');
    const { endpoint, fields } = match('GET', pathname);
    const { operation, run } = endpoint;
    const event = { queryStringParameters: Object.fromEntries(searchParams) } as APIGatewayProxyEventV2;
    try {
      const input = readInput(operation, event, fields);
      const call = { input, user: undefined, request: undefined, address: '', now: now() };
      return operation.output.parse(await retryOnStaleRead(() => run({ ...call, reply: { cookies: [] } })));
    } catch (error) {
      if (isUnknownId(error)) return undefined;
      throw error;
    }
  };
}
