import { HOUR } from '#shared/time';
import { loadCaller } from '../caller';
import { ApiError } from '../errors';
import { type RateLimit, consumeRateLimit } from '../rate-limits';
import { transact } from '../table';
import { verifyToken } from '../token';
import { putConnection } from './store';

const CONNECT_LIMIT: RateLimit = { name: 'sockets', max: 300, window: HOUR };

export interface SocketEvent {
  requestContext: { eventType: 'CONNECT' | 'MESSAGE'; connectionId: string };
  queryStringParameters?: { token?: string };
}

/** API Gateway rejects the handshake unless this returns 200. Later messages are only keep-alives. */
export async function handleSocketEvent({ requestContext, queryStringParameters }: SocketEvent) {
  if (requestContext.eventType !== 'CONNECT') return { statusCode: 200 };
  try {
    const { id } = await loadCaller(await verifyToken(queryStringParameters?.token ?? ''));
    await transact([consumeRateLimit(CONNECT_LIMIT, id), putConnection(id, requestContext.connectionId)]);
    return { statusCode: 200 };
  } catch (error) {
    if (error instanceof ApiError) return { statusCode: error.status };
    throw error;
  }
}
