import { setImmediate } from 'node:timers/promises';
import { errorReply, findAction, type JsonActions } from './services';

interface SdkRequest {
  headers: Record<string, string>;
  body: string | Uint8Array;
}

interface SdkClient {
  middlewareStack: { remove: (name: string) => boolean };
}

/** The SDK's steps that only add headers or log. */
const UNUSED_MIDDLEWARE = [
  'contentLengthMiddleware',
  'getUserAgentMiddleware',
  'hostHeaderMiddleware',
  'loggerMiddleware',
  'recursionDetectionMiddleware',
];

/**
 * SDK client options that reach an emulator in this process without a socket, or a signature that it would not check.
 * The SDK still serializes each call, parses its reply and retries it.
 */
export function connectInProcess(actions: JsonActions) {
  let isOpen = true;

  async function answer({ headers, body }: SdkRequest) {
    const action = findAction(actions, headers['x-amz-target'] ?? '');
    const input: unknown = JSON.parse(typeof body === 'string' ? body : new TextDecoder().decode(body));
    return { status: 200, headers: {}, body: await action(input as never) };
  }

  async function handle(request: SdkRequest) {
    // Other work runs between a caller's calls, as it does over a network.
    await setImmediate();
    if (!isOpen) throw new Error('The local cloud has stopped.');
    const { status, headers, body } = await answer(request).catch((error: unknown) => {
      if (!isOpen) throw error;
      return errorReply(error);
    });
    return { response: { statusCode: status, headers, body: Buffer.from(JSON.stringify(body)) } };
  }

  return {
    clientOptions: { requestHandler: { handle }, signer: { sign: async (request: SdkRequest) => request } },
    onClient(client: object) {
      for (const name of UNUSED_MIDDLEWARE) (client as SdkClient).middlewareStack.remove(name);
    },
    close: () => (isOpen = false),
  };
}
