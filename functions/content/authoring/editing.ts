import { audit, type AuditEntry } from '../../platform/audit';
import { ApiError, NotFound } from '../../platform/errors';
import { quoted } from '../../platform/reading';
import { rereading, transact, type Write } from '../../platform/table';
import { findWorkspace, itemsOf, nameIn, type WorkingCourse, type Workspace } from '../catalog';
import { differences, isSame } from './differences';
import { EMPTY_LEDGER, type Ledger } from './numbering';
import { observeCourses } from './outline';
import { advance } from './publishing';
import { findLedger, putLedger } from './store';

export class EditConflict extends ApiError {
  constructor(message: string) {
    super(409, 'edit_conflict', message);
  }
}

export class Refused extends ApiError {
  constructor(message: string) {
    super(409, 'refused', message);
  }
}

export async function getWorkspace(id: string) {
  const workspace = await findWorkspace(id);
  const course: WorkingCourse | undefined = workspace.draft ?? workspace.published;
  if (!course) throw new NotFound('That course');
  return { workspace, course };
}

const gone = (what: string) => new EditConflict(`Someone else has removed that ${what}.`);

export function chapterIn(course: WorkingCourse, id: string) {
  const chapter = course.chapters.find((each) => each.id === id);
  if (!chapter) throw gone('chapter');
  return chapter;
}

export function itemIn(course: WorkingCourse, id: string) {
  const item = itemsOf(course).find((each) => each.id === id);
  if (!item) throw gone('item');
  return item;
}

/** Conflict check before a removal. A target that is already removed is no conflict. */
export function checkSeen(current: string | undefined, seen: string) {
  if (current && current !== seen)
    throw new EditConflict('This has changed since you last saw it. Look it over, and try again.');
}

/** Applies `set` to the fields. Fails with a conflict if a field has changed since the sender read it. */
export function merged<Fields extends object>(
  current: Fields,
  { set, was }: { set: Partial<Fields>; was: Record<string, unknown> },
): Fields {
  for (const [field, wanted] of Object.entries(set)) {
    const value: unknown = current[field as keyof Fields];
    if (isSame(value, was[field]) || isSame(value, wanted)) continue;
    const words = field.replace(/Ids$/, 's').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    const shown = typeof value === 'string' ? quoted(value) : JSON.stringify(value);
    throw new EditConflict(`Someone else has changed "${words}" to ${shown}. Save again to replace that.`);
  }
  return { ...current, ...set };
}

export const withEdits = ({ edited }: Workspace, before: WorkingCourse, after: WorkingCourse) => [
  ...new Set([...edited, ...differences(before, after).map(({ subject }) => subject)]),
];

export interface Editing {
  /** A copy, to be changed in place. */
  course: WorkingCourse;
  /** Records every id that has been assigned. */
  ledger: Ledger;
  /** Writes added here are committed in the same transaction as the edit. */
  writes: Write[];
}

/**
 * Edits a course's draft, creating the draft if needed. `change` is retried after a concurrent edit. Only
 * background work that follows an audited change omits the audit `entry`.
 */
export const editDraft = <Result>(
  courseId: string,
  entry: AuditEntry | undefined,
  change: (editing: Editing) => Result | Promise<Result>,
) =>
  rereading(async () => {
    const { workspace, course: before } = await getWorkspace(courseId);
    const known = await findLedger(courseId);
    const ledger = observeCourses(known ?? EMPTY_LEDGER, before);
    const editing: Editing = { course: structuredClone(before), ledger, writes: [] };
    const result = await change(editing);
    const { course, writes } = editing;
    if (isSame(before, course)) return result;

    const { published } = workspace;
    const draft = published && differences(published, course).length === 0 ? undefined : course;
    await transact([
      ...advance(workspace, { draft, edited: withEdits(workspace, before, course) }),
      putLedger(courseId, observeCourses(ledger, course), known?.revision),
      ...writes,
      ...(entry
        ? [audit({ ...entry, subjectName: nameIn(course, entry.subject) ?? nameIn(before, entry.subject) })]
        : []),
    ]);
    return result;
  });
