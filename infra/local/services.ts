/** A failure as an AWS service reports it: `name` becomes the SDK's error class. */
export class ServiceError extends Error {
  constructor(
    override readonly name: string,
    message: string,
    readonly details: object = {},
    readonly status = 400,
  ) {
    super(message);
  }
}

export type Service = (request: Request) => Promise<Response>;

export const notEmulated = (what: string) =>
  new ServiceError('UnknownOperationException', `The local cloud does not imitate ${what}.`);

/** An emulator's error as the SDKs and Amplify parse it. */
export function errorReply(error: unknown) {
  if (!(error instanceof ServiceError)) console.error(error);
  const { name, message, details, status } =
    error instanceof ServiceError ? error : new ServiceError('InternalFailure', String(error), {}, 500);
  return { status, headers: { 'x-amzn-errortype': name }, body: { __type: name, message, ...details } };
}

export async function withErrorResponses(answer: () => Promise<Response>) {
  try {
    return await answer();
  } catch (error) {
    const { body, ...init } = errorReply(error);
    return Response.json(body, init);
  }
}

export type JsonActions = Record<string, (input: never) => Promise<object>>;

/** The action that a request's `x-amz-target` header names. */
export function findAction(actions: JsonActions, target: string) {
  const name = target.split('.').at(-1) ?? '';
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action) throw notEmulated(target);
  return action;
}

/** A service that speaks AWS's JSON protocol, where a header names the action. */
export function jsonService(actions: JsonActions): Service {
  return async (request) => {
    const action = findAction(actions, request.headers.get('x-amz-target') ?? '');
    const input = await request.json().catch(() => {
      throw new ServiceError('SerializationException', 'The body is not JSON.');
    });
    return Response.json(await action(input as never));
  };
}

/** One endpoint for all services. A request's signature says which of them it is meant for. */
export function awsEndpoint(services: Record<string, Service>): Service {
  return (request) =>
    withErrorResponses(() => {
      const name = /\/([\w-]+)\/aws4_request/.exec(request.headers.get('authorization') ?? '')?.[1] ?? '';
      const service = services[name];
      if (!service) throw notEmulated(name || 'unsigned calls');
      return service(request);
    });
}
