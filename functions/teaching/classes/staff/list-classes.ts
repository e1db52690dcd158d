import pMap from 'p-map';
import { type Lockable, mayOpen } from '#shared/commerce/entitlements/access';
import { parseId } from '#shared/content/catalog/ids';
import { JOIN_LEAD } from '#shared/teaching/classes/rules';
import { classesStaffApi, type StaffClass } from '#shared/teaching/classes/staff-api';
import { findWorkspace, itemCards, itemsOf } from '../../../content/catalog';
import { handle } from '../../../platform/http/handle';
import { countPresent, getTaughtBatch } from '../../batches';
import { listClasses as listAll, type LiveClass } from '../store';

/** By lecture id. A lecture that an author has removed has none, and its class can be given another. */
export async function findRecordings(classes: LiveClass[], isOpen?: (lecture: Lockable) => boolean) {
  const courseIds = new Set(
    classes.flatMap(({ lectureId }) => (lectureId ? parseId(lectureId).courseId : [])),
  );
  const recordings = new Map<string | undefined, StaffClass['recording']>();
  for (const { draft, published } of await pMap(courseIds, findWorkspace)) {
    for (const { id, upload } of draft ? itemsOf(draft) : [])
      recordings.set(id, { state: upload?.error ? 'failed' : 'preparing', error: upload?.error });
    for (const card of published ? itemCards(published) : [])
      recordings.set(card.id, { state: 'published', path: isOpen?.(card) ? card.path : undefined });
  }
  return recordings;
}

export const listClasses = handle(classesStaffApi.listClasses, async ({ user, input: { id }, now }) => {
  const [, classes] = await Promise.all([getTaughtBatch(user, id), listAll(id)]);
  const begun = classes.filter(({ startsAt }) => startsAt - JOIN_LEAD <= now);
  const [presentIn, recordings] = await Promise.all([
    countPresent(
      id,
      begun.map((each) => each.id),
    ),
    // Teaching a batch opens nothing that is paid, and a link would lead to an offer to buy.
    findRecordings(classes, (lecture) => mayOpen(user, lecture, now)),
  ]);
  return {
    classes: classes.map((live) => ({
      ...live,
      presentCount: presentIn(live.id),
      recording: recordings.get(live.lectureId),
    })),
  };
});
