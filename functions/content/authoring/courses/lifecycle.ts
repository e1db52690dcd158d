import { studioApi } from '#shared/content/authoring/api';
import { parseId } from '#shared/content/catalog/ids';
import { audit } from '../../../platform/audit';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import {
  afterPublication,
  saveWorkspace,
  withdrawCourse,
  type WorkingCourse,
  type Workspace,
} from '../../catalog';
import { EditConflict, getWorkspace, Refused } from '../editing';
import { listKnownCourses, nextCourseId } from '../placement';
import { updateWorkspace, publishWorkspace } from '../publishing';
import { findAllProblems, publishablePart } from '../readiness';
import { reserveCourse, retireCourse } from '../store';
import { requireUniqueName } from './naming';
import { resolveStream } from './streams';

const MAX_PROBLEMS_SHOWN = 5;

export const addCourse = handleWithFileErrors(studioApi.addCourse, async ({ user, input }) => {
  const { stream, writes } = await resolveStream(input.stream);
  const neighbours = await listKnownCourses(stream.id);
  const name = requireUniqueName(input.name, neighbours.existing, 'course');
  const id = nextCourseId(stream, neighbours.known);
  const draft: WorkingCourse = {
    id,
    name,
    description: '',
    order: parseId(id).courseNumber,
    status: 'complete',
    instructorIds: [],
    chapters: [],
    revision: 0,
  };
  await transact([
    ...writes,
    reserveCourse({ id, name }),
    ...saveWorkspace({ id, version: 0, revision: 0, draft, edited: [] }),
    audit({ actor: user.id, action: 'course.create', subject: id, subjectName: name }),
  ]);
  return { id };
});

/** Optimistic lock for actions on the whole course: the author must have seen its latest version. */
async function getWorkspaceAtVersion({ id, version }: { id: string; version: number }) {
  const found = await getWorkspace(id);
  if (found.workspace.version !== version)
    throw new EditConflict('The course has changed since you last saw it. Look it over, and try again.');
  return found;
}

export const checkCourse = handle(studioApi.checkCourse, async ({ input }) => {
  const { draft } = (await getWorkspace(input.id)).workspace;
  return { problems: draft ? await findAllProblems(draft) : [] };
});

export const publishDraft = handle(studioApi.publishCourse, async ({ user, input }) => {
  const { workspace } = await getWorkspaceAtVersion(input);
  const { draft } = workspace;
  if (!draft) return {};
  const problems = await findAllProblems(draft);
  if (problems.length > 0)
    throw new ApiError(409, 'not_ready', problems.slice(0, MAX_PROBLEMS_SHOWN).join(' '));
  await publishWorkspace(workspace, publishablePart(draft), [
    audit({ actor: user.id, action: 'course.publish', subject: input.id }),
  ]);
  return {};
});

export async function unpublish(workspace: Workspace, actor: string) {
  if (!workspace.published) return;
  await transact([
    ...withdrawCourse(workspace.published),
    ...updateWorkspace(workspace, { published: undefined, draft: workspace.draft ?? workspace.published }),
    audit({ actor, action: 'course.unpublish', subject: workspace.id }),
  ]);
}

export const unpublishCourse = handle(studioApi.unpublishCourse, async ({ user, input }) => {
  await unpublish((await getWorkspaceAtVersion(input)).workspace, user.id);
  return {};
});

export const discardDraft = handle(studioApi.discardDraft, async ({ user, input }) => {
  const { workspace } = await getWorkspaceAtVersion(input);
  const { id, published, draft } = workspace;
  if (!draft) throw new Refused('This course has no draft. Unpublish it before you delete it.');
  // Deletes the lectures' posters. The course poster stays, because it is shown beside certificates.
  const deletion = () => [
    retireCourse(id),
    enqueue('deleteUnusedMedia', { courseId: id, prefixes: [`poster/${id}_`] }),
    ...afterPublication(id),
  ];
  await transact([
    ...updateWorkspace(workspace, { draft: undefined }),
    ...(published ? [] : deletion()),
    audit({
      actor: user.id,
      action: published ? 'course.discardDraft' : 'course.delete',
      subject: id,
      subjectName: draft.name,
    }),
  ]);
  return {};
});
