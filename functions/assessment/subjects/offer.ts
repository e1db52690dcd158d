import { isFuelActive } from '#shared/commerce/fuel/rules';
import type { Caller } from '../../platform/caller';
import { isExamOnly, labelKey, type LibraryRow } from '../library';
import { findOpenSubjects, type OpenSubject } from './store';

export const isPractisable = (row: LibraryRow & { deleted?: true }) =>
  !row.deleted && !row.marksToAll && !isExamOnly(row);

/** Whether a subject is open to this student. `subject` is undefined if it is closed to everyone. */
export const mayPractise = (subject: OpenSubject | undefined, { user, now }: { user: Caller; now: number }) =>
  !!subject && (!subject.paid || isFuelActive(user.fuel, now));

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
