import { MAX_BANK_QUESTIONS } from '#shared/assessment/library/limits';
import { chunk } from '#shared/chunk';
import { getQuestions, isExamOnly, type LibraryRow } from '../../../assessment/library';
import { writeQuestions } from '../../../assessment/questions/formats';
import { awaitsResults } from '../../authoring';
import type { OnProgress } from '../../media';
import { ExportFolder, type ExportTarget } from '../export/folder';
import { exportFigures } from '../export/questions';
import { FINGERPRINTS_FILE } from '../read/fingerprints';

/** Importing the file again must not keep a test's question out of practice after its results. */
const isExamOnlyForGood = (row: LibraryRow) => isExamOnly(row) && !awaitsResults(row);

/** Writes tables that an import reads back, each small enough for a quiz too. Returns their names. */
export async function exportLibrary(rows: LibraryRow[], target: ExportTarget, onProgress?: OnProgress) {
  const folder = new ExportFolder(target);
  const names: string[] = [];
  for (const [at, batch] of chunk(rows, MAX_BANK_QUESTIONS).entries()) {
    const marked = (await getQuestions(batch)).map((question, place) => ({
      ...question,
      examOnly: isExamOnlyForGood(batch[place] as LibraryRow),
    }));
    const table = writeQuestions(await exportFigures(folder, '', marked), new Map());
    names.push(await folder.text(`questions-${at + 1}.csv`, table));
    onProgress?.({ step: 'Exporting', done: at * MAX_BANK_QUESTIONS + batch.length, total: rows.length });
  }
  await folder.text(FINGERPRINTS_FILE, `${JSON.stringify(folder.fingerprints, null, 2)}\n`);
  return names;
}
