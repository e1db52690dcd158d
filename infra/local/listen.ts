import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { OperatorError } from '../operator-error';
import { LOOPBACK } from './addresses';

type RequestHandler = (request: Request) => Response | Promise<Response>;

/** Binds a loopback port at once, so its address is known. Requests wait until `answerWith` is called. */
export async function listen(port = 0) {
  let answerWith!: (answer: RequestHandler) => void;
  const answering = new Promise<RequestHandler>((resolve) => (answerWith = resolve));
  const listener = getRequestListener(async (request) => (await answering)(request), {
    overrideGlobalObjects: false,
  });
  const server = createServer((request, response) => void listener(request, response));
  // Clients close idle connections themselves. If the server did, one could be cut just as it is reused.
  server.keepAliveTimeout = 0;

  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const why = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${error.code})`;
    throw new OperatorError(`Port ${port} ${why}. Choose another with --port.`);
  });

  return {
    server,
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    answerWith,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
