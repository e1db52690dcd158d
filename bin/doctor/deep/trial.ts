import { setTimeout as sleep } from 'node:timers/promises';
import type * as z from 'zod';
import { hasBody, PATH_FIELD, pathFields } from '#shared/api/http';
import type { Operation } from '#shared/api/operation';
import { SECOND } from '#shared/time';
import { Finding, type Site, Skipped, visit } from '../check';

/** What the deep checks have created so far. Later checks use it, and the last ones clean it up. */
export interface Trial extends Site {
  userId?: string;
  token?: string;
  isAuthor?: true;
  lectureId?: string;
}

export function required<Value>(made: Value | undefined) {
  if (made === undefined) throw new Skipped();
  return made;
}

/** API Gateway times out after 29 seconds. */
const LONGEST_CALL_SECONDS = 35;

/** Calls the API through the CDN, as the web app does, and as the test student once there is one. */
export async function send<Op extends Operation>(
  { url, token }: Trial,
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
    ? visit(
        address,
        { method, headers, body: JSON.stringify(Object.fromEntries(rest)) },
        LONGEST_CALL_SECONDS,
      )
    : visit(query ? `${address}?${query}` : address, { method, headers }, LONGEST_CALL_SECONDS));
  if (reply.ok) return reply;
  const { error } = (await reply.json().catch(() => ({}))) as { error?: { message: string } };
  throw new Finding(
    `${method} ${path} gave ${reply.status}. ${error?.message ?? 'The reply is not from our functions.'}`,
  );
}

export const call = async <Op extends Operation>(trial: Trial, operation: Op, input: z.input<Op['input']>) =>
  (await (await send(trial, operation, input)).json()) as z.output<Op['output']>;

/** Whether `isDone` came true in time. */
export async function waitUntil(isDone: () => Promise<unknown>, seconds: number) {
  const deadline = Date.now() + seconds * SECOND;
  for (let pause = 100; !(await isDone()); pause = Math.min(2 * pause, 3 * SECOND)) {
    if (Date.now() > deadline) return false;
    await sleep(pause);
  }
  return true;
}
