import { randomUUID } from 'node:crypto';
import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { FUNCTIONS } from '../functions';
import type { FunctionHost } from './lambda';
import { notEmulated, type Service, ServiceError } from './services';

const PATH = '/local/realtime';
const MAX_MESSAGE_BYTES = 128 * 1024;

/** The WebSocket API, on the site's own port. */
export function startSockets(site: { server: Server; url: string }, functions: FunctionHost) {
  const server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const connections = new Map<string, WebSocket>();
  const name = FUNCTIONS.find((spec) => spec.sockets)?.name ?? '';

  function keep(connectionId: string, socket: WebSocket) {
    connections.set(connectionId, socket);
    socket.on('error', () => socket.terminate());
    socket.on('close', () => connections.delete(connectionId));
    socket.on('message', () =>
      functions.notify((spec) => spec.sockets, { requestContext: { eventType: 'MESSAGE', connectionId } }),
    );
  }

  async function connect(request: IncomingMessage, stream: Duplex, head: Buffer) {
    const { pathname, searchParams } = new URL(request.url ?? '', site.url);
    const connectionId = randomUUID();
    const event = {
      requestContext: { eventType: 'CONNECT', connectionId },
      queryStringParameters: Object.fromEntries(searchParams),
    };
    const status =
      pathname === PATH ? (await functions.invoke<{ statusCode: number }>(name, event)).statusCode : 404;
    if (status === 200) server.handleUpgrade(request, stream, head, (socket) => keep(connectionId, socket));
    else stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
  }

  site.server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    connect(request, stream, head).catch(() => stream.destroy());
  });

  const service: Service = async (request) => {
    const id = /\/@connections\/([\w-]+)$/.exec(request.url)?.[1];
    if (!id || request.method !== 'POST') throw notEmulated(request.url);
    const socket = connections.get(id);
    if (!socket) throw new ServiceError('GoneException', 'The connection is closed.', {}, 410);
    socket.send(await request.text());
    return new Response(null);
  };

  function close() {
    server.close();
    for (const socket of connections.values()) socket.terminate();
  }

  return { url: site.url.replace(/^http/, 'ws') + PATH, service, close };
}
