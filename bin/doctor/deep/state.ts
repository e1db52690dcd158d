import { setTimeout as sleep } from 'node:timers/promises';
import type * as z from 'zod';
import { hasBody, PATH_FIELD, pathFields } from '#shared/api/http';
import type { Operation } from '#shared/api/operation';
import { SECOND } from '#shared/time';
import { CheckFailed, type Site, CheckSkipped, fetchWithTimeout } from '../check';

/** What the deep checks have created so far. Later checks use it, and the last ones clean it up. */
export interface DeepCheckState extends Site {
  userId?: string;
  token?: string;
  isAuthor?: true;
  lectureId?: string;
}

export function requireOrSkip<Value>(made: Value | undefined) {
  if (made === undefined) throw new CheckSkipped();
  return made;
}

/** API Gateway times out after 29 seconds. */
const CALL_TIMEOUT_SECONDS = 35;

/** Calls the API through the CDN, as the web app does, and as the test student once there is one. */
export async function sendRequest<Op extends Operation>(
  { url, token }: DeepCheckState,
  operation: Op,
  input: z.input<Op['input']>,
) {
  const { method, path } = operation;
  const fields = input as Record<string, unknown>;
  const rest = Object.entries(fields).filter(([name]) => !pathFields(path).includes(name));
  const query = new URLSearchParams(
    rest.map(([name, value]): [string, string] => [name, String(value)]),
  ).toString();
  const address =
    url + path.replace(PATH_FIELD, (_, name: string) => encodeURIComponent(String(fields[name])));
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const reply = await (hasBody(method)
    ? fetchWithTimeout(
        address,
        { method, headers, body: JSON.stringify(Object.fromEntries(rest)) },
        CALL_TIMEOUT_SECONDS,
      )
    : fetchWithTimeout(query ? `${address}?${query}` : address, { method, headers }, CALL_TIMEOUT_SECONDS));
  if (reply.ok) return reply;
  const { error } = (await reply.json().catch(() => ({}))) as { error?: { message: string } };
  throw new CheckFailed(
    `${method} ${path} gave ${reply.status}. ${error?.message ?? 'The reply is not from our functions.'}`,
  );
}

export const callApi = async <Op extends Operation>(
  trial: DeepCheckState,
  operation: Op,
  input: z.input<Op['input']>,
) => (await (await sendRequest(trial, operation, input)).json()) as z.output<Op['output']>;

/** Whether `isDone` came true in time. */
export async function waitUntil(isDone: () => Promise<unknown>, seconds: number) {
  const deadline = Date.now() + seconds * SECOND;
  for (let pause = 100; !(await isDone()); pause = Math.min(2 * pause, 3 * SECOND)) {
    if (Date.now() > deadline) return false;
    await sleep(pause);
  }
  return true;
}
