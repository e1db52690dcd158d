import { createHash } from 'node:crypto';

export const HASH_LENGTH = 16;

export const shortHash = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex').slice(0, HASH_LENGTH);

/** Stored keys depend on this. */
export const hashedShard = (id: string, shards: number) =>
  Number.parseInt(shortHash(id).slice(0, 4), 16) % shards;
