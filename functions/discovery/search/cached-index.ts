import { perFunction } from '../../platform/runtime';
import { buildIndex, type SearchIndex } from './engine';
import { findIndexPointer, INDEX_FOLDER } from './store';

const cache = perFunction((): { key?: string; index: SearchIndex } => ({ index: buildIndex([]) }));

/** Costs one small read while the cached index is current. */
export async function loadCachedIndex() {
  // On a cold start, S3's client is loaded while the table answers.
  const [pointer, { loadIndex }] = await Promise.all([findIndexPointer(), import('./files')]);
  const key = pointer?.key;
  if (key?.startsWith(INDEX_FOLDER) && key !== cache().key) {
    const index = await loadIndex(key);
    if (index) Object.assign(cache(), { key, index });
  }
  return cache().index;
}
