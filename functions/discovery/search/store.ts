import { getItem, put, type ReadOptions, RETRY, unchanged } from '../../platform/table';
import { INDEX_FORMAT } from './terms';

/** Points to the current index file. */
export interface IndexPointer {
  key: string;
  /** Retained for a search that read the pointer just before it moved. */
  previousKey?: string;
  /** A hash of the courses as they were indexed. */
  hash: string;
}

export const INDEX_FOLDER = `search/${INDEX_FORMAT}/`;

const POINTER = { pk: 'SEARCH', sk: 'INDEX' };

export const findIndexPointer = (freshness?: ReadOptions) => getItem<IndexPointer>(POINTER, freshness);

export const moveIndexPointer = (read: IndexPointer | undefined, to: Omit<IndexPointer, 'previousKey'>) =>
  put(
    { ...POINTER, type: 'searchIndex', ...to, previousKey: read?.key },
    { if: unchanged('key', read?.key), orElse: RETRY },
  );
