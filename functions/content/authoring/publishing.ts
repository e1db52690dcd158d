import { DAY, MINUTE } from '#shared/time';
import { log, now } from '../../platform/runtime';
import { transact, type Write } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import {
  banksOf,
  type Course,
  expireSalesCopy,
  itemsOf,
  mediaPrefixesOf,
  paidVideosOf,
  publishCourse,
  saveWorkspace,
  type WorkingCourse,
  type Workspace,
} from '../catalog';
import { publishPosters } from '../media';

/** Lets students who have a lecture open finish with its old files. */
const REPLACED_MEDIA_RETENTION = DAY;

/** Long enough to fix a failed import and run it again without transcoding everything again. */
const UNUSED_MEDIA_RETENTION = 7 * DAY;

const scheduleMediaCleanup = (courseId: string, prefixes: string[], delay: number) =>
  prefixes.length > 0 ? [enqueue('deleteUnusedMedia', { courseId, prefixes }, { at: now() + delay })] : [];

/** Commit this before storing files, so that they are deleted if no course ever refers to them. */
export const scheduleUnusedMediaCleanup = (courseId: string, prefixes: string[]) =>
  scheduleMediaCleanup(courseId, prefixes, UNUSED_MEDIA_RETENTION);

const bankVersionsIn = ({ published, draft }: Workspace) =>
  new Set([...banksOf(published), ...banksOf(draft)].map(String));

/** The library learns of a question's use before the course is saved, and of its end afterwards. */
function scheduleUseSync(before: Workspace, after: Workspace) {
  const [was, is] = [bankVersionsIn(before), bankVersionsIn(after)];
  const isSame = was.size === is.size && [...was].every((bank) => is.has(bank));
  return isSame || was.size === 0 ? [] : [enqueue('syncQuestionUses', { courseId: before.id })];
}

const salesCopiesIn = ({ published, draft }: Workspace) =>
  new Set([published, draft].flatMap((course) => course?.salesCopyVersion ?? []));

const expireUnusedSalesCopies = (before: Workspace, after: Workspace) =>
  [...salesCopiesIn(before)]
    .filter((version) => !salesCopiesIn(after).has(version))
    .map((version) => expireSalesCopy(before.id, version));

/** The writes that save a change to a workspace and release the files, texts and questions that it no longer uses. */
export function updateWorkspace(before: Workspace, change: Partial<Workspace>) {
  const after = { ...before, ...change };
  const needed = mediaPrefixesOf(after.published, after.draft);
  const unused = [...mediaPrefixesOf(before.published, before.draft)].filter((prefix) => !needed.has(prefix));
  return [
    ...saveWorkspace(after),
    ...scheduleMediaCleanup(before.id, unused, REPLACED_MEDIA_RETENTION),
    ...scheduleUseSync(before, after),
    ...expireUnusedSalesCopies(before, after),
  ];
}

export const posterVersionsOf = (course?: Course) =>
  new Map((course ? [course, ...itemsOf(course)] : []).map(({ id, posterVersion }) => [id, posterVersion]));

/** Makes `next` the published course in one transaction with `extraWrites`, and leaves only this `draft`. */
export async function publishWorkspace(
  workspace: Workspace,
  next: Course,
  extraWrites: Write[],
  draft?: WorkingCourse,
) {
  const course = { ...next, revision: workspace.revision + 1 };
  const [shown, wanted] = [posterVersionsOf(workspace.published), posterVersionsOf(course)];
  const ids = [...new Set([...shown.keys(), ...wanted.keys()])].filter(
    (id) => shown.get(id) !== wanted.get(id),
  );
  await transact([
    ...publishCourse(course),
    ...updateWorkspace(workspace, { published: course, draft }),
    // The posters are published directly below. This task covers a crash between the commit and that step.
    ...(ids.length > 0 ? [enqueue('showPosters', { courseId: course.id, ids }, { at: now() + MINUTE })] : []),
    ...(paidVideosOf(course).length > 0 ? [enqueue('protectVideos', { courseIds: [course.id] })] : []),
    ...extraWrites,
  ]);
  await publishPosters(course.id, ids).catch((error: unknown) =>
    log().warn('The posters will follow', { error }),
  );
}
