import { MAX_IMPORT_FILES, uploadKindOf, uploadProblem } from '#shared/content/media/uploads';
import { Transfer } from '@/features/content/media/transfer';

/** A Word file in a folder seldom holds questions, so an oversized one is skipped and is no error. */
function kindInFolder({ name, size }: File) {
  const kind = uploadKindOf(name);
  return kind === 'questions' && uploadProblem(kind, { path: name, size }) ? undefined : kind;
}

/** What an author has chosen to import: a course folder, or a lone table. */
export function readSelection(files: File[]) {
  const batch = crypto.randomUUID();
  const [first] = files;
  const folderName = first?.webkitRelativePath.split('/')[0] ?? '';
  const pathOf = (file: File) =>
    folderName ? file.webkitRelativePath.slice(folderName.length + 1) : file.name;
  // Skips hidden files, and the lock files that a spreadsheet leaves beside an open file.
  const visible = files.filter((file) => !/(^|\/)[.~]/.test(pathOf(file)));
  const transfers = visible.flatMap((file) => {
    const kind = folderName ? kindInFolder(file) : 'table';
    return kind ? new Transfer(file, kind, batch, pathOf(file)) : [];
  });
  const problems = transfers.flatMap(({ problem }) => problem ?? []);
  if (transfers.length === 0) problems.push('The folder has no file that a course can use.');
  if (transfers.length > MAX_IMPORT_FILES)
    problems.push(
      `The folder has ${transfers.length} files, and the limit is ${MAX_IMPORT_FILES}. Use "academy import".`,
    );
  return {
    batch,
    folderName,
    table: folderName ? undefined : first?.name,
    transfers,
    bytes: transfers.reduce((sum, { file }) => sum + file.size, 0),
    problems,
    leftOut: folderName ? visible.filter((file) => !kindInFolder(file)).map(pathOf) : [],
  };
}

export type ImportSelection = ReturnType<typeof readSelection>;
