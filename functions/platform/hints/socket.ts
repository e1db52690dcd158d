import { HOUR } from '#shared/time';
import { identify } from '../caller';
import { ApiError } from '../errors';
import { type Limit, spend } from '../limits';
import { transact } from '../table';
import { verifyToken } from '../token';
import { putConnection } from './store';

const CONNECTING: Limit = { name: 'sockets', max: 300, window: HOUR };

export interface SocketEvent {
  requestContext: { eventType: 'CONNECT' | 'MESSAGE'; connectionId: string };
  queryStringParameters?: { token?: string };
}

/** API Gateway rejects the handshake unless this returns 200. Later messages are only keep-alives. */
export async function answerSocket({ requestContext, queryStringParameters }: SocketEvent) {
  if (requestContext.eventType !== 'CONNECT') return { statusCode: 200 };
  try {
    const { id } = await identify(await verifyToken(queryStringParameters?.token ?? ''));
    await transact([spend(CONNECTING, id), putConnection(id, requestContext.connectionId)]);
    return { statusCode: 200 };
  } catch (error) {
    if (error instanceof ApiError) return { statusCode: error.status };
    throw error;
  }
}
