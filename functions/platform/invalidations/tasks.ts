import {
  ApiGatewayManagementApiClient,
  GoneException,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import type { Invalidation } from '#shared/invalidations';
import { SECOND } from '#shared/time';
import { now, sdkClient, setting } from '../runtime';
import { transact } from '../table';
import { onTask } from '../tasks/run';
import { listConnections, removeConnection } from './store';

/** A socket is stored during its handshake, and API Gateway reports it as gone until that completes. */
const MAX_HANDSHAKE_DURATION = 30 * SECOND;

const gateway = sdkClient('execute-api', ApiGatewayManagementApiClient, () => ({
  endpoint: setting('SOCKETS_ENDPOINT'),
}));

const post = (ConnectionId: string, invalidation: Invalidation) =>
  gateway().send(new PostToConnectionCommand({ ConnectionId, Data: JSON.stringify(invalidation) }));

export const sendHints = onTask('sendHints', async ({ payload: { userId, topics } }) => {
  const sending = (await listConnections(userId)).map(async ({ id, openedAt }) => {
    try {
      for (const topic of topics) await post(id, { topic });
    } catch (error) {
      if (!(error instanceof GoneException)) throw error;
      if (now() - openedAt < MAX_HANDSHAKE_DURATION) return;
      await transact([removeConnection(userId, id)]);
    }
  });
  await Promise.all(sending);
});
