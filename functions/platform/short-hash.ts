import { createHash } from 'node:crypto';

export const HASH_LENGTH = 16;

export const shortHash = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex').slice(0, HASH_LENGTH);
