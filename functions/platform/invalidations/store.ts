import { HOUR, toEpochSeconds } from '#shared/time';
import { now } from '../runtime';
import { put, queryAll, remove } from '../table';

/** API Gateway closes every WebSocket after this long. */
const MAX_CONNECTION_DURATION = 2 * HOUR;

const key = (userId: string, id: string) => ({ pk: `USER#${userId}`, sk: `CONNECTION#${id}` });

export const putConnection = (userId: string, id: string) =>
  put({
    ...key(userId, id),
    type: 'connection',
    id,
    openedAt: now(),
    ttl: toEpochSeconds(now() + MAX_CONNECTION_DURATION),
  });

export const removeConnection = (userId: string, id: string) => remove(key(userId, id));

/** Includes closed sockets until a send finds them gone. The rate limit on connecting bounds the list. */
export const listConnections = (userId: string) =>
  queryAll<{ id: string; openedAt: number }>({
    pk: `USER#${userId}`,
    prefix: 'CONNECTION#',
    consistent: true,
  });
