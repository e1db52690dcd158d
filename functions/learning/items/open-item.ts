import { parseId } from '#shared/content/catalog/ids';
import { learningApi } from '#shared/learning/items/api';
import { type CourseItem, findCachedCourse, itemsOf } from '../../content/catalog';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { recordVisit } from '../../teaching/batches';
import { getAccessibleItem, grantMedia } from './item-access';
import { findViewing, markLastWatched, markOpened } from './store';
import { registerWatermark } from './watermarks';

async function resume(userId: string, lectureId: string, now: number) {
  // Neither write depends on the other, and two plain writes cost half of a transaction.
  const [viewing] = await Promise.all([
    findViewing(userId, lectureId),
    transact([markOpened(userId, lectureId, now)]),
    transact([markLastWatched(userId, lectureId, now)]),
  ]);
  return viewing;
}

/** A part of a long YouTube video ends where the course's next part of that video begins. */
async function findEnd({ id, source }: CourseItem) {
  if (source.kind !== 'youtube') return undefined;
  const course = await findCachedCourse(parseId(id).courseId);
  const laterStarts = (course ? itemsOf(course) : [])
    .map(
      ({ source: other }) =>
        (other.kind === 'youtube' && other.youtubeId === source.youtubeId && other.startSeconds) || 0,
    )
    .filter((start) => start > (source.startSeconds ?? 0));
  return laterStarts.length > 0 ? Math.min(...laterStarts) : undefined;
}

export const openItem = handle(learningApi.openItem, async (call) => {
  const { user, input, now } = call;
  const item = await getAccessibleItem(input.id, call);
  const [media, viewing, endSeconds] = await Promise.all([
    grantMedia(item, call),
    user && item.kind === 'lecture' ? resume(user.id, item.id, now) : undefined,
    findEnd(item),
    user && item.paid && registerWatermark(user.id),
    recordVisit(item.id, call),
  ]);
  const { positionSeconds = 0, positionAt } = viewing ?? {};
  return { ...media, chapterMarks: item.chapterMarks, endSeconds, positionSeconds, positionAt };
});
