import { istClockTime, longIstDate } from '#shared/time';
import { audit, type AuditEntry } from '../../platform/audit';
import { ApiError, NotFound } from '../../platform/errors';
import { quoted } from '../../platform/file-problems';
import { retryOnStaleRead, transact, type Write } from '../../platform/table';
import { findWorkspace, itemsOf, nameIn, type WorkingCourse, type Workspace } from '../catalog';
import { diffCourses, isJsonEqual } from './differences';
import { EMPTY_ID_REGISTRY, type IdRegistry } from './numbering';
import { syncIdRegistryWithCourses } from './outline';
import { updateWorkspace } from './publishing';
import { findIdRegistry, putIdRegistry } from './store';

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

const removedConflict = (what: string) => new EditConflict(`Someone else has removed that ${what}.`);

export function requireChapter(course: WorkingCourse, id: string) {
  const chapter = course.chapters.find((each) => each.id === id);
  if (!chapter) throw removedConflict('chapter');
  return chapter;
}

export function requireItem(course: WorkingCourse, id: string) {
  const item = itemsOf(course).find((each) => each.id === id);
  if (!item) throw removedConflict('item');
  return item;
}

/** Conflict check before a removal. A target that is already removed is no conflict. */
export function requireUnchanged(current: string | undefined, seen: string) {
  if (current && current !== seen)
    throw new EditConflict('This has changed since you last saw it. Look it over, and try again.');
}

/** Empty for a value that is too involved to show in a sentence. */
function describeValue(field: string, value: unknown) {
  if (field.endsWith('At') && typeof value === 'number')
    return ` to ${longIstDate(value)}, ${istClockTime(value)}`;
  if ([value].flat().some((part) => part && typeof part === 'object')) return '';
  return ` to ${typeof value === 'string' ? quoted(value) : JSON.stringify(value)}`;
}

/** Applies `set` to the fields. Fails with a conflict if a field has changed since the sender read it. */
export function mergeFields<Fields extends object>(
  current: Fields,
  { set, was }: { set: Partial<Fields>; was: Record<string, unknown> },
): Fields {
  for (const [field, wanted] of Object.entries(set)) {
    const value: unknown = current[field as keyof Fields];
    if (isJsonEqual(value, was[field]) || isJsonEqual(value, wanted)) continue;
    const words = field.replace(/Ids$/, 's').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    throw new EditConflict(
      `Someone else has changed "${words}"${describeValue(field, value)}. Save again to replace that.`,
    );
  }
  return { ...current, ...set };
}

export const withEdits = ({ edited }: Workspace, before: WorkingCourse, after: WorkingCourse) => [
  ...new Set([...edited, ...diffCourses(before, after).map(({ subject }) => subject)]),
];

export interface EditContext {
  /** A copy, to be changed in place. */
  course: WorkingCourse;
  /** Records every id that has been assigned. */
  registry: IdRegistry;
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
  change: (editing: EditContext) => Result | Promise<Result>,
) =>
  retryOnStaleRead(async () => {
    const { workspace, course: before } = await getWorkspace(courseId);
    const known = await findIdRegistry(courseId);
    const registry = syncIdRegistryWithCourses(known ?? EMPTY_ID_REGISTRY, before);
    const editing: EditContext = { course: structuredClone(before), registry, writes: [] };
    const result = await change(editing);
    const { course, writes } = editing;
    if (isJsonEqual(before, course)) return result;

    const { published } = workspace;
    const draft = published && diffCourses(published, course).length === 0 ? undefined : course;
    await transact([
      ...updateWorkspace(workspace, { draft, edited: withEdits(workspace, before, course) }),
      putIdRegistry(courseId, syncIdRegistryWithCourses(registry, course), known?.revision),
      ...writes,
      ...(entry
        ? [audit({ ...entry, subjectName: nameIn(course, entry.subject) ?? nameIn(before, entry.subject) })]
        : []),
    ]);
    return result;
  });
