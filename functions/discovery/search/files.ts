import { buffer, text } from 'node:stream/consumers';
import { sentencesOf } from '#shared/content/media/transcript';
import { openFile } from '../../platform/files';
import { deserializeIndex } from './index-file';

export async function loadIndex(key: string) {
  const file = await openFile(key);
  return file && deserializeIndex(await buffer(file));
}

/** Empty if a later publication has replaced the captions file. */
export async function readSentences(key: string) {
  const file = await openFile(key);
  return file ? sentencesOf(await text(file)) : [];
}
