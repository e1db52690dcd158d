import type { LibraryQuestion } from '#shared/assessment/library/api';
import {
  getQuestions,
  isCertification,
  isExamOnly,
  type LibraryRow,
  pickDetails,
} from '../../../assessment/library';
import { shortHash } from '../../../platform/short-hash';
import { stableJson } from '../../../platform/table';

/** Covers all that the editor saves. Adding the question to a quiz does not change it. */
export const stampOf = (row: LibraryRow) =>
  shortHash(stableJson([row.version, row.examOnly, pickDetails(row)]));

/** Whether a question is exam-only just because a test's results are not out. */
export const awaitsResults = (row: LibraryRow) =>
  isExamOnly(row) && !row.examOnly && !row.uses.some(isCertification);

export async function questionViews(rows: LibraryRow[]): Promise<LibraryQuestion[]> {
  const questions = await getQuestions(rows);
  return questions.map((question, at) => {
    const row = rows[at] as LibraryRow;
    return {
      ...question,
      version: row.version,
      stamp: stampOf(row),
      examOnly: isExamOnly(row),
      inCertification: row.uses.some(isCertification),
      awaitsResults: awaitsResults(row),
      useCount: row.uses.length,
    };
  });
}
