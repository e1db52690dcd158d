import { isExamOnly, labelKey, type LibraryRow } from '../library';
import { findOpenSubjects } from './store';

export const isPractisable = (row: LibraryRow & { deleted?: true }) =>
  !row.deleted && !row.marksToAll && !isExamOnly(row);

/** What practice offers now. */
export async function loadOffer() {
  const { subjects } = await findOpenSubjects();
  const byKey = new Map(subjects.map((subject) => [labelKey(subject.name), subject]));
  return {
    subjects,
    subjectNamed: (name: string) => byKey.get(labelKey(name)),
    /** Undefined if practice does not offer the question. */
    subjectOf: (row?: LibraryRow) =>
      row && isPractisable(row) ? byKey.get(labelKey(row.subject)) : undefined,
  };
}
