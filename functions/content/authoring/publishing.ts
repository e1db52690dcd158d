import { DAY, MINUTE } from '#shared/time';
import { log, now } from '../../platform/runtime';
import { transact, type Write } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { type Course, itemsOf, prefixesOf, publishCourse, saveWorkspace, type Workspace } from '../catalog';
import { showPosters } from '../media';

/** Lets students who have a lecture open finish with its old files. */
const REPLACED_MEDIA_KEPT = DAY;

/** Long enough to fix a failed import and run it again without transcoding everything again. */
const UNUSED_MEDIA_KEPT = 7 * DAY;

const tidyLater = (courseId: string, prefixes: string[], delay: number) =>
  prefixes.length > 0 ? [enqueue('deleteUnusedMedia', { courseId, prefixes }, { at: now() + delay })] : [];

/** Commit this before storing files, so that they are deleted if no course ever refers to them. */
export const tidyIfUnused = (courseId: string, prefixes: string[]) =>
  tidyLater(courseId, prefixes, UNUSED_MEDIA_KEPT);

/** The writes that save a change to a workspace and schedule the deletion of files it no longer uses. */
export function advance(before: Workspace, change: Partial<Workspace>) {
  const after = { ...before, ...change };
  const needed = prefixesOf(after.published, after.draft);
  const unused = [...prefixesOf(before.published, before.draft)].filter((prefix) => !needed.has(prefix));
  return [...saveWorkspace(after), ...tidyLater(before.id, unused, REPLACED_MEDIA_KEPT)];
}

export const posterVersionsOf = (course?: Course) =>
  new Map((course ? [course, ...itemsOf(course)] : []).map(({ id, posterVersion }) => [id, posterVersion]));

/** Makes `next` the published course in one transaction with `alongside`, and leaves no draft. */
export async function publish(workspace: Workspace, next: Course, alongside: Write[]) {
  const course = { ...next, revision: workspace.revision + 1 };
  const [shown, wanted] = [posterVersionsOf(workspace.published), posterVersionsOf(course)];
  const ids = [...new Set([...shown.keys(), ...wanted.keys()])].filter(
    (id) => shown.get(id) !== wanted.get(id),
  );
  await transact([
    ...publishCourse(course),
    ...advance(workspace, { published: course, draft: undefined }),
    // The posters are published directly below. This task covers a crash between the commit and that step.
    ...(ids.length > 0 ? [enqueue('showPosters', { courseId: course.id, ids }, { at: now() + MINUTE })] : []),
    ...alongside,
  ]);
  await showPosters(course.id, ids).catch((error: unknown) =>
    log().warn('The posters will follow', { error }),
  );
}
