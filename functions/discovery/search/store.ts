import { buffer, text } from 'node:stream/consumers';
import { sentencesOf } from '#shared/content/media/transcript';
import { openFile } from '../../platform/files';
import { getItem, put, type ReadOptions, RETRY, unchanged } from '../../platform/table';
import { deserializeIndex } from './index-file';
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

export async function loadIndex(key: string) {
  const file = await openFile(key);
  return file && deserializeIndex(await buffer(file));
}

/** Empty if a later publication has replaced the captions file. */
export async function readSentences(key: string) {
  const file = await openFile(key);
  return file ? sentencesOf(await text(file)) : [];
}
