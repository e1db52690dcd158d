import { createReadStream } from 'node:fs';
import { mkdir, readdir, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { ExportTarget } from '#functions/content/import/export/folder';
import type { CourseSource } from '#functions/content/media/source';
import { quoted, Unreadable } from '#functions/platform/file-problems';
import { OperatorError } from './operator-error';

function folderSource(root: string, table?: string): CourseSource {
  return {
    async stat(path) {
      const real = await realpath(join(root, path)).catch(() => undefined);
      if (!real) return undefined;
      // A symlink in the folder must not let its author publish other files from this computer.
      if (path !== table && relative(root, real).split(sep)[0] === '..') {
        throw new Unreadable(
          `${quoted(path)} is a link that leads out of the course folder. Copy the file in.`,
        );
      }
      const found = await stat(real);
      return found.isFile() || found.isDirectory()
        ? { isFolder: found.isDirectory(), size: found.size }
        : undefined;
    },
    list: async (folder) => (await readdir(join(root, folder))).toSorted(),
    open: (path) => createReadStream(join(root, path)),
  };
}

/** The folder that a file is in, and the file's name within it. */
export async function fileOnDisk(path: string) {
  return { source: folderSource(await realpath(dirname(path)), basename(path)), name: basename(path) };
}

/** Resolves a path for the importer: a course folder (or its course file), or a single table. */
export async function courseOnDisk(given: string) {
  const path = resolve(given);
  const found = await stat(path).catch(() => {
    throw new OperatorError(`There is no file or folder ${given}.`);
  });
  const folder = found.isDirectory() ? path : dirname(path);
  const table = found.isDirectory() || /\.ya?ml$/i.test(path) ? undefined : basename(path);
  return { source: folderSource(await realpath(folder), table), table, folderName: basename(folder) };
}

/** A folder for an export. It must be empty, so that nothing is overwritten and no old file is mixed in. */
export async function createExportFolder(given: string): Promise<ExportTarget> {
  await mkdir(given, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw new OperatorError(`The folder ${given} cannot be made (${error.code}).`);
  });
  if ((await readdir(given)).length > 0) throw new OperatorError(`${given} is not empty. Name a new folder.`);
  const root = await realpath(given);
  return {
    read: (folder) => folderSource(join(root, folder)),
    async write(path, content) {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), content);
    },
  };
}
