import { retryIfChanged } from '../../platform/revisions';
import { now } from '../../platform/runtime';
import { CONSISTENT, getItem, put, queryAll, remove } from '../../platform/table';
import {
  type BankChange,
  type Course,
  itemsOf,
  lecturesOf,
  testOf,
  withBankChanges,
  type WorkingCourse,
} from './model';
import { checkCourseSize, findCourse, findRevision } from './store';
import { upgradeCourse } from './upgrade';

const STUDIO = 'STUDIO';

const headerKey = (id: string) => ({ pk: STUDIO, sk: `COURSE#${id}` });
const draftKey = (id: string) => ({ pk: `COURSE#${id}`, sk: 'DRAFT' });

/**
 * A course's summary in the studio. Every write to the course, by studio or import, also writes this item.
 */
interface WorkspaceHeader extends Pick<Course, 'id' | 'name' | 'order'> {
  version: number;
  hasDraft: boolean;
  lectureCount: number;
  testCount?: number;
  editedAt: number;
  edited: string[];
  bankChanges?: Workspace['bankChanges'];
}

/** A course's draft and published versions. */
export interface Workspace {
  id: string;
  /** Counts changes to the draft or the published course. */
  version: number;
  /** The latest publication revision, which survives unpublishing. */
  revision: number;
  published?: Course;
  /** Absent when there are no unpublished changes. */
  draft?: WorkingCourse;
  /** The `Difference.subject` of everything that was set in the studio and not by an import. */
  edited: string[];
  /** Part of `draft`, but stored in the header until the draft is next saved: editing a question rewrites no course. */
  bankChanges?: Record<string, BankChange>;
}

export async function findWorkspace(id: string): Promise<Workspace> {
  // Read first, so that an unchanged header at write time proves that the other reads were consistent.
  const head = await getItem<WorkspaceHeader>(headerKey(id), CONSISTENT);
  const [published, stored, revision = 0] = await Promise.all([
    findCourse(id, CONSISTENT),
    getItem<WorkingCourse>(draftKey(id), CONSISTENT).then(upgradeCourse),
    findRevision(id, CONSISTENT),
  ]);
  const { version = 0, edited = [], bankChanges } = head ?? {};
  const base = stored ?? published;
  const draft = base && bankChanges ? withBankChanges(base, bankChanges) : stored;
  return { id, version, revision, published, draft, edited, bankChanges };
}

export const listWorkspaces = (streamId = '') =>
  queryAll<WorkspaceHeader>({ pk: STUDIO, prefix: `COURSE#${streamId}`, ...CONSISTENT });

function putHeader(
  { id, version, draft, edited }: Workspace,
  course: WorkingCourse,
  bankChanges?: Workspace['bankChanges'],
) {
  const head: WorkspaceHeader = {
    id,
    name: course.name,
    order: course.order,
    version: version + 1,
    hasDraft: !!draft,
    lectureCount: lecturesOf(course).length,
    testCount: itemsOf(course).filter(testOf).length || undefined,
    editedAt: now(),
    edited,
    bankChanges,
  };
  return put({ ...head, ...headerKey(id), type: 'workspace' }, retryIfChanged('version', version));
}

/** Saves or deletes the draft. Commit any change to the published course in the same transaction. */
export function saveWorkspace(workspace: Workspace) {
  const { id, version, draft, published } = workspace;
  const course: WorkingCourse | undefined = draft ?? published;
  if (!course) return [remove(headerKey(id), retryIfChanged('version', version)), remove(draftKey(id))];
  checkCourseSize(course);
  return [
    putHeader(workspace, course),
    draft ? put({ ...draft, ...draftKey(id), type: 'courseDraft' }) : remove(draftKey(id)),
  ];
}

/** Like `saveWorkspace`, where this change to one bank is all that is new in the draft. */
export const saveBankChange = (workspace: Workspace, bankId: string, change: BankChange) =>
  workspace.draft
    ? [putHeader(workspace, workspace.draft, { ...workspace.bankChanges, [bankId]: change })]
    : saveWorkspace(workspace);
