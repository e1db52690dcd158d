import { perFunction } from '../../platform/runtime';
import { buildIndex, type SearchIndex } from './engine';
import { findIndexPointer, INDEX_FOLDER, loadIndex } from './store';

const cache = perFunction((): { key?: string; index: SearchIndex } => ({ index: buildIndex([]) }));

/** Costs one small read while the cached index is current. */
export async function loadCachedIndex() {
  const key = (await findIndexPointer())?.key;
  if (key?.startsWith(INDEX_FOLDER) && key !== cache().key) {
    const index = await loadIndex(key);
    if (index) Object.assign(cache(), { key, index });
  }
  return cache().index;
}
