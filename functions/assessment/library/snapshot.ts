import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { deleteFilesUnder, hasFile, openFile, putFile } from '../../platform/files';
import type { LibraryRow } from './model';

interface SnapshotFiles {
  rows: LibraryRow[];
  /** In the order of the rows. A file of its own, because only staff search. */
  words: string[];
}

const folderOf = (token: string) => `library/${token}/`;

/** Undefined if a later snapshot has replaced it, as after a restore of the table. */
export async function readSnapshot<Name extends keyof SnapshotFiles>(token: string, name: Name) {
  const file = await openFile(`${folderOf(token)}${name}.json.gz`);
  return file && (JSON.parse(String(await promisify(gunzip)(await buffer(file)))) as SnapshotFiles[Name]);
}

export async function writeSnapshot(token: string, files: SnapshotFiles) {
  for (const [name, content] of Object.entries(files)) {
    const bytes = await promisify(gzip)(JSON.stringify(content));
    await putFile(`${folderOf(token)}${name}.json.gz`, bytes, { contentType: 'application/gzip' });
  }
}

export const hasSnapshot = (token: string) => hasFile(`${folderOf(token)}words.json.gz`);

export const deleteSnapshot = (token: string) => deleteFilesUnder(folderOf(token));
