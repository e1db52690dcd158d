import { studioApi } from '#shared/content/authoring/api';
import { audit } from '../../../platform/audit';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { publishCourse, updateStream } from '../../catalog';
import { isJsonEqual } from '../differences';
import { EditConflict, getWorkspace, withEdits } from '../editing';
import { updateWorkspace } from '../publishing';
import { coursesInOrder, getStream, streamsInOrder } from './listing';

function checkOrder(current: { id: string }[], { ids, was }: { ids: string[]; was: string[] }) {
  const order = current.map(({ id }) => id);
  if (!isJsonEqual(order, was) && !isJsonEqual(order, ids))
    throw new EditConflict('Someone else has changed this list. It is shown as it is now.');
  if (!isJsonEqual(order.toSorted(), ids.toSorted())) throw new InvalidInput('ids: Name each one once');
}

export const orderStreams = handle(studioApi.orderStreams, async ({ user, input }) => {
  const streams = await streamsInOrder();
  checkOrder(streams, input);
  await transact([
    ...streams.map((stream) => updateStream(stream, { priority: input.ids.indexOf(stream.id) + 1 })),
    audit({ actor: user.id, action: 'stream.reorder', subject: input.ids.join() }),
  ]);
  return {};
});

/** Sets the order in both the draft and the published course, without publishing the rest of the draft. */
async function setCourseOrder(id: string, order: number, actor: string) {
  const { workspace, course } = await getWorkspace(id);
  const published = workspace.published && {
    ...workspace.published,
    order,
    revision: workspace.revision + 1,
  };
  const draft = workspace.draft && { ...workspace.draft, order };
  await transact([
    ...(published ? publishCourse(published) : []),
    ...updateWorkspace(workspace, {
      published,
      draft,
      edited: withEdits(workspace, course, { ...course, order }),
    }),
    audit({ actor, action: 'course.reorder', subject: id }),
  ]);
}

export const orderCourses = handle(studioApi.orderCourses, async ({ user, input }) => {
  const [courses] = await Promise.all([coursesInOrder(input.id), getStream(input.id)]);
  checkOrder(courses, input);
  for (const { id, order } of courses) {
    const wanted = input.ids.indexOf(id) + 1;
    if (wanted !== order) await retryOnStaleRead(() => setCourseOrder(id, wanted, user.id));
  }
  return {};
});
