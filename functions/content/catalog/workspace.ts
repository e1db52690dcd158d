import { asRead } from '../../platform/revisions';
import { now } from '../../platform/runtime';
import { CONSISTENT, getItem, put, queryAll, remove } from '../../platform/table';
import { type Course, lecturesOf, type WorkingCourse } from './model';
import { checkFits, findCourse, findRevision } from './store';
import { upgradeCourse } from './upgrade';

const STUDIO = 'STUDIO';

const headKey = (id: string) => ({ pk: STUDIO, sk: `COURSE#${id}` });
const draftKey = (id: string) => ({ pk: `COURSE#${id}`, sk: 'DRAFT' });

/** What the studio lists of a course. Every write to the course, from the studio or an import, goes through it. */
interface Head extends Pick<Course, 'id' | 'name' | 'order'> {
  version: number;
  hasDraft: boolean;
  lectureCount: number;
  editedAt: number;
  edited: string[];
}

/** A course in both of its forms. */
export interface Workspace {
  id: string;
  /** Counts the changes to either. */
  version: number;
  /** The latest that was given out, which is still known once the course is withdrawn. */
  revision: number;
  published?: Course;
  /** Absent while the authors have nothing but what is published. */
  draft?: WorkingCourse;
  /** What has been set in the studio and not by an import, as the subjects of differences. */
  edited: string[];
}

export async function findWorkspace(id: string): Promise<Workspace> {
  // First, so that a write which finds the head unchanged knows that the rest was read whole.
  const head = await getItem<Head>(headKey(id), CONSISTENT);
  const [published, draft, revision = 0] = await Promise.all([
    findCourse(id, CONSISTENT),
    getItem<WorkingCourse>(draftKey(id), CONSISTENT).then(upgradeCourse),
    findRevision(id, CONSISTENT),
  ]);
  return { id, version: head?.version ?? 0, revision, published, draft, edited: head?.edited ?? [] };
}

export const listWorkspaces = (streamId = '') =>
  queryAll<Head>({ pk: STUDIO, prefix: `COURSE#${streamId}`, ...CONSISTENT });

/** Stores a workspace's draft, or its absence. What changes in the published course is committed beside this. */
export function saveWorkspace(workspace: Workspace) {
  const { id, version, draft, published, edited } = workspace;
  const course: WorkingCourse | undefined = draft ?? published;
  if (!course) return [remove(headKey(id), asRead('version', version)), remove(draftKey(id))];
  checkFits(course);
  const head: Head = {
    id,
    name: course.name,
    order: course.order,
    version: version + 1,
    hasDraft: !!draft,
    lectureCount: lecturesOf(course).length,
    editedAt: now(),
    edited,
  };
  return [
    put({ ...head, ...headKey(id), type: 'workspace' }, asRead('version', version)),
    draft ? put({ ...draft, ...draftKey(id), type: 'courseDraft' }) : remove(draftKey(id)),
  ];
}
