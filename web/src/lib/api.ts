import routes from 'virtual:api-routes';
import type * as z from 'zod';
import type { Contract } from '#shared/api/contract';
import { BYTES_TYPE, hasBody, PATH_FIELD, pathFields, PUBLIC_PREFIX } from '#shared/api/http';
import type { Operation } from '#shared/api/operation';
import { msg, t, type Values } from '#shared/text/messages';
import { ApiError, hasCode, hasTimedOut, isOffline, isTransient, offlineError } from './api-error';
import { isOfflineNow, setOffline } from './connection';
import { currentLogin, type Login } from './current-login';
import { dropLogin, refreshLogin } from './login';
import { serverRender } from './rendering';
import { fetchWithIdleTimeout, IDLE_TIMEOUT, TOTAL_TIMEOUT } from './timeout';

const RETRY_PAUSES_MS = [300, 1200];

/** The server may take longer than the idle timeout on these paths. */
const SLOW_PATHS = /^\/api\/(staff\/|orders$|orders\/.*\/|privacy\/)/;

/** These POSTs are safe to retry. Under load a cold instance may fail them, and a warm one then answers. */
const IDEMPOTENT_POSTS = /^\/api\/learning\/.*\/(open|renew|download|check)$/;

const SLOWEST_BYTES_PER_MS = 8;

interface CallOptions {
  /** Lets the request outlive the page. */
  keepalive?: boolean;
  /** A login that is not this browser's current one yet. */
  as?: Login;
}

/** `messageId` is the message before its `params` were put in. */
interface Failure {
  code: string;
  message: string;
  messageId?: string;
  params?: Values;
}

type Input = Partial<Record<string, unknown>>;
type Route = [method: string, path: string];

type Output<Op extends Operation> = Op['sends'] extends string ? ArrayBuffer : z.output<Op['output']>;

type Call<Op> = Op extends Operation
  ? Record<string, never> extends z.input<Op['input']>
    ? (input?: z.input<Op['input']>, options?: CallOptions) => Promise<Output<Op>>
    : (input: z.input<Op['input']>, options?: CallOptions) => Promise<Output<Op>>
  : never;

function encode([method, path]: Route, input: Input) {
  const url = path.replace(PATH_FIELD, (_, name: string) => encodeURIComponent(String(input[name])));
  const inPath = pathFields(path);
  const rest = Object.entries(input).filter(([name, value]) => value !== undefined && !inPath.includes(name));
  if (hasBody(method)) return { url, body: JSON.stringify(Object.fromEntries(rest)) };
  const query = new URLSearchParams(rest.map(([name, value]) => [name, String(value)])).toString();
  return { url: query ? `${url}?${query}` : url };
}

async function sendOnce(route: Route, input: Input, { keepalive, as: login }: CallOptions) {
  const { url, body } = encode(route, input);
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...(login && { authorization: `Bearer ${login.accessToken}` }),
  };
  // There are no progress events while a body is being sent.
  const limit =
    (SLOW_PATHS.test(url) ? TOTAL_TIMEOUT : IDLE_TIMEOUT) + (body?.length ?? 0) / SLOWEST_BYTES_PER_MS;
  const asking = fetchWithIdleTimeout(url, { method: route[0], headers, body, keepalive }, limit);
  const response = await asking.catch((error: unknown) =>
    Promise.reject(hasTimedOut(error) ? error : offlineError()),
  );
  const isBytes = response.headers.get('content-type') === BYTES_TYPE;
  const reply: unknown = await (isBytes ? response.arrayBuffer() : response.json()).catch(() => undefined);
  if (reply && response.status < 500) setOffline(false);
  if (response.ok && reply) return reply;
  if (response.ok) throw offlineError();
  // The gateway's and the CDN's own failures do not have the API's shape.
  const { error } = (reply ?? {}) as { error?: Failure };
  if (!error) throw new ApiError(response.status, 'unavailable', msg('The academy is not answering.'));
  const { code, message, messageId, params } = error;
  throw new ApiError(
    response.status,
    code,
    messageId ? { id: messageId, values: params, english: message } : message,
  );
}

/** Only a POST may not be idempotent. */
const canRetry = ([method, path]: Route, error: unknown) =>
  method !== 'POST' || (IDEMPOTENT_POSTS.test(path) && error instanceof ApiError && error.status >= 500);

/** A call that timed out is not retried. */
async function send(route: Route, input: Input, options: CallOptions) {
  const pauses = isOfflineNow() ? [] : [...RETRY_PAUSES_MS];
  for (;;) {
    try {
      return await sendOnce(route, input, options);
    } catch (error) {
      const pause = canRetry(route, error) && isTransient(error) && !hasTimedOut(error) && pauses.shift();
      if (!pause) {
        if (isOffline(error)) setOffline(true, error);
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, pause * (1 + Math.random())));
    }
  }
}

async function sendAs(login: Login, route: Route, input: Input, options: CallOptions) {
  try {
    return await send(route, input, { ...options, as: login });
  } catch (error) {
    if (hasCode(error, 'session_ended')) dropLogin(login, error);
    throw error;
  }
}

async function callOnServer(route: Route, input: Input) {
  const reply = await serverRender?.get(encode(route, input).url);
  if (reply === undefined) throw new ApiError(404, 'not_found', t('That was not found.'));
  return reply;
}

async function call(route: Route, input: Input = {}, options: CallOptions = {}) {
  if (import.meta.env.SSR) return callOnServer(route, input);
  const login = options.as || route[1].startsWith(PUBLIC_PREFIX) ? null : currentLogin();
  if (!login) return send(route, input, options);
  try {
    return await sendAs(login, route, input, options);
  } catch (error) {
    // The server says when a token has expired, because a phone's own clock may be wrong.
    if (!hasCode(error, 'invalid_token')) throw error;
    const fresh = await refreshLogin(login).catch(() => Promise.reject(offlineError()));
    if (!fresh) throw error;
    return sendAs(fresh, route, input, options);
  }
}

const mapValues = <From, To>(object: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The contract's groups whose operations are all under `/api/staff`. */
export type StaffArea = {
  [Area in keyof Contract]: Contract[Area] extends Record<string, { path: `/api/staff/${string}` }>
    ? Area
    : never;
}[keyof Contract];

export const createClient = <Areas extends keyof Contract>(areas: typeof routes) =>
  mapValues(areas, (group) => mapValues(group, (route) => call.bind(null, route))) as unknown as {
    [Area in Areas]: { [Name in keyof Contract[Area]]: Call<Contract[Area][Name]> };
  };

/** Every operation but the staff's as a typed function, such as `api.catalog.getCourse({ id })`. */
export const api = createClient<Exclude<keyof Contract, StaffArea>>(routes);
