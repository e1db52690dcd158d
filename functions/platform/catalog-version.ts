import { randomUUID } from 'node:crypto';
import { MINUTE } from '#shared/time';
import { now, perFunction } from './runtime';
import { getItem, put, type Write } from './table';

const KEY = { pk: 'EDITION', sk: 'EDITION' };

/** A query that runs while a transaction commits may see only part of it, so cached lists also expire. */
const CACHE_TTL = 5 * MINUTE;

export const bumpCatalogVersion = () => put({ ...KEY, type: 'edition', id: randomUUID() });

/** For a write that changes a cached list: its transaction also bumps the catalog version. */
export const withCatalogVersionBump = (write: Write): Write => ({
  ...write,
  companion: bumpCatalogVersion(),
});

/**
 * Caches a list that grows with the catalogue; a hit costs one small read of the catalog version. `load` must
 * read consistently, or a stale list could be cached as the new version. Callers share the result.
 */
export function cacheByCatalogVersion<List>(load: () => Promise<List>) {
  const kept = perFunction((): { copy?: { version?: string; until: number; list: List } } => ({}));
  return async () => {
    const version = (await getItem<{ id: string }>(KEY))?.id;
    const { copy } = kept();
    if (copy && copy.version === version && copy.until > now()) return copy.list;
    const list = await load();
    kept().copy = { version, until: now() + CACHE_TTL, list };
    return list;
  };
}
