import { MAX_BODY_DEPTH } from '#shared/api/http';
import { InvalidInput } from '../errors';

/** The smallest positive number that DynamoDB can store. */
const SMALLEST_NUMBER = 1e-130;

/** Fixes or rejects JSON values that DynamoDB cannot store, before any handler sees them. */
export function toStorable(value: unknown, path: string[] = []): unknown {
  // A lone surrogate, as left by truncating an emoji, becomes U+FFFD in the UTF-8 round trip.
  if (typeof value === 'string') return Buffer.from(value).toString();
  if (typeof value === 'number') return Math.abs(value) < SMALLEST_NUMBER ? 0 : value;
  if (typeof value !== 'object' || value === null) return value;

  if (path.length === MAX_BODY_DEPTH)
    throw new InvalidInput(`${path[0]}: Values may be nested ${MAX_BODY_DEPTH} deep at most`);
  const entries = Object.entries(value).map(
    ([name, part]) => [name, toStorable(part, [...path, name])] as const,
  );
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}
