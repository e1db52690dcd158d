import type * as z from 'zod';
import type { Role } from '../accounts/roles';

/**
 * Who may call: anyone, anyone signed in, holders of a staff role, or a service that signs its requests
 * (whose handler checks the signature).
 */
export type Access = 'public' | 'student' | Role | 'signature';

/**
 * In a function that students call, a large schema is wrapped in `z.lazy`, so that a cold start builds only what its
 * first call needs.
 */
export interface Operation {
  summary: string;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** `{name}` segments are fields of the input. */
  path: `/api/${string}`;
  access: Access;
  /** One object: the path's fields, and the query (GET, DELETE) or the JSON body (POST, PUT). */
  input: z.ZodObject | z.ZodLazy<z.ZodObject>;
  /** Responses are parsed too, so a field that is not declared here never leaves the server. */
  output: z.ZodType;
  /** For a body that may be larger than the usual limit. */
  maxBodyBytes?: number;
  /** The reply is raw bytes of this media type, and not JSON. */
  sends?: string;
  /** Marks the one operation that takes a token which is not the account's session yet. */
  startsSession?: true;
}

export type OperationGroup = Record<string, Operation>;

/** Declares an area's operations, keeping their exact types for the handlers and the web client. */
export const operations = <const Group extends OperationGroup>(group: Group) => group;
