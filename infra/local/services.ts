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

/** Turns an emulator's errors into the error responses that the SDKs and Amplify parse. */
export async function withErrorResponses(answer: () => Promise<Response>) {
  try {
    return await answer();
  } catch (error) {
    if (!(error instanceof ServiceError)) console.error(error);
    const { name, message, details, status } =
      error instanceof ServiceError ? error : new ServiceError('InternalFailure', String(error), {}, 500);
    return Response.json(
      { __type: name, message, ...details },
      { status, headers: { 'x-amzn-errortype': name } },
    );
  }
}

/** A service that speaks AWS's JSON protocol, where a header names the action. */
export function jsonService(actions: Record<string, (input: never) => Promise<object>>): Service {
  return async (request) => {
    const target = request.headers.get('x-amz-target') ?? '';
    const name = target.split('.').at(-1) ?? '';
    const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
    if (!action) throw notEmulated(target);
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
