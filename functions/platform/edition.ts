import { randomUUID } from 'node:crypto';
import { MINUTE } from '#shared/time';
import { now, perFunction } from './runtime';
import { getItem, put, type Write } from './table';

const KEY = { pk: 'EDITION', sk: 'EDITION' };

/** A query that runs while a transaction commits may see only part of it, so no copy is trusted for ever. */
const KEPT_AT_MOST = 5 * MINUTE;

export const newEdition = () => put({ ...KEY, type: 'edition', id: randomUUID() });

/** For a write that changes what a kept list shows. The transaction that commits it also begins a new edition. */
export const inNewEdition = (write: Write): Write => ({
  ...write,
  alongside: newEdition(),
});

/**
 * A list that grows with the catalogue, for the price of one small read while the function's copy is current.
 * `load` must read consistently, or an old list could be kept as the new edition's. Callers share what it gives.
 */
export function keptPerEdition<List>(load: () => Promise<List>) {
  const kept = perFunction((): { copy?: { edition?: string; until: number; list: List } } => ({}));
  return async () => {
    const edition = (await getItem<{ id: string }>(KEY))?.id;
    const { copy } = kept();
    if (copy && copy.edition === edition && copy.until > now()) return copy.list;
    const list = await load();
    kept().copy = { edition, until: now() + KEPT_AT_MOST, list };
    return list;
  };
}
