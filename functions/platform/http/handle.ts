import type * as z from 'zod';
import type { Access, Operation } from '#shared/api/operation';
import type { Caller } from '../caller';

type UserFor<A extends Access> = A extends 'public'
  ? Caller | undefined
  : A extends 'signature'
    ? undefined
    : Caller;

/** What a handler may add to its reply besides the body. */
export interface ReplyExtras {
  cookies: string[];
  /** Redirects the browser to this path instead of sending the body. */
  redirectTo?: string;
  /** The body of an operation that `sends` bytes. */
  bytes?: Buffer;
}

interface RawRequest {
  body: Buffer;
  /** Names are in lower case. */
  headers: Record<string, string | undefined>;
}

export interface Call<Op extends Operation = Operation> {
  input: z.output<Op['input']>;
  /** A public operation has a user when a token was sent, and never under `/api/public/`. */
  user: UserFor<Op['access']>;
  /** A signature covers the exact bytes, so a signed operation gets the raw body. */
  request: Op['access'] extends 'signature' ? RawRequest : unknown;
  /** The caller's IP address. Empty under `/api/public/`. */
  address: string;
  now: number;
  reply: ReplyExtras;
}

export interface Endpoint {
  operation: Operation;
  run: (call: Call) => Promise<unknown>;
}

/** Binds an operation to its handler, which gets validated input from an authorized caller. */
export function handle<Op extends Operation>(
  operation: Op,
  run: (call: Call<Op>) => Promise<z.input<Op['output']>>,
): Endpoint {
  return { operation, run: run as Endpoint['run'] };
}
