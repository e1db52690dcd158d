import { transact } from '../../platform/table';
import { findAnswer, saveAnswer } from './answers/store';
import { type Doubt, folderOf } from './model';
import { removeDoubt } from './store';

/** `prefixes` are folders or whole keys. Call it before the write that forgets them, so that a retry finds them. */
export async function erasePhotos(prefixes: string[]) {
  if (prefixes.length === 0) return;
  const { eraseFilesUnder } = await import('../../platform/files');
  await Promise.all(prefixes.map((prefix) => eraseFilesUnder(prefix.replace(/^\//, ''))));
}

/** A published answer names no student, so it stays, and loses only the student's photos. */
export async function eraseDoubt(doubt: Doubt) {
  const published = await findAnswer(doubt);
  const own = published?.photos.filter(({ from }) => from === 'student') ?? [];
  await erasePhotos([folderOf(doubt), ...own.map(({ path }) => path)]);
  const photos = published?.photos.filter((photo) => !own.includes(photo)) ?? [];
  await transact([
    ...removeDoubt(doubt),
    ...(published && own.length > 0 ? saveAnswer({ ...published, photos }) : []),
  ]);
}
