import { perFunction } from '../../platform/runtime';
import { buildIndex, type SearchIndex } from './engine';
import { findPointer, INDEX_FOLDER, loadIndex } from './store';

const kept = perFunction((): { key?: string; index: SearchIndex } => ({ index: buildIndex([]) }));

/** Costs one small read while the cached index is current. */
export async function currentIndex() {
  const key = (await findPointer())?.key;
  if (key?.startsWith(INDEX_FOLDER) && key !== kept().key) {
    const index = await loadIndex(key);
    if (index) Object.assign(kept(), { key, index });
  }
  return kept().index;
}
