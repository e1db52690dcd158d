import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { Unreadable } from '../../../platform/file-problems';
import { openFile } from '../../../platform/files';
import { transact } from '../../../platform/table';
import { type CourseSource, hashStream } from '../source';
import { updateUpload, type Upload } from './store';

async function* chunksOf(key: string) {
  const file = await openFile(key);
  if (!file) throw new Unreadable('The uploaded file is no longer kept. Upload it again.');
  yield* file;
}

export const openUpload = (key: string) => Readable.from(chunksOf(key), { objectMode: false });

/** Uploaded files as the importer reads them. Files that were chosen one by one are `flat`: only their names count. */
export function uploadedSource(uploads: Upload[], { flat = false } = {}): CourseSource {
  const files = new Map(uploads.map((upload) => [upload.path, upload]));
  const folders = new Map<string, Set<string>>([['.', new Set()]]);
  for (const upload of uploads) {
    for (let { path } = upload; path !== '.'; path = posix.dirname(path)) {
      const folder = posix.dirname(path);
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(posix.basename(path)));
    }
  }
  const find = (path: string) => files.get(flat ? posix.basename(path) : path);
  function fileAt(path: string) {
    const file = find(path);
    if (!file) throw new Error(`${path} was not uploaded.`);
    return file;
  }

  /**
   * The hash is stored, so that an import after a preview, or a resumed import, does not read a video again.
   */
  async function hashOf(path: string) {
    const file = fileAt(path);
    if (file.hash) return file.hash;
    file.hash = await hashStream(openUpload(file.key));
    await transact([updateUpload(file, { hash: file.hash })]);
    return file.hash;
  }

  return {
    async stat(path) {
      const size = find(path)?.size;
      return size === undefined && !folders.has(path)
        ? undefined
        : { isFolder: size === undefined, size: size ?? 0 };
    },
    list: async (folder) => [...(folders.get(folder) ?? [])].toSorted(),
    open: (path) => openUpload(fileAt(path).key),
    stored: { keyOf: (path) => fileAt(path).key, hashOf },
  };
}
