import { accessUntil, type Lockable } from '#shared/commerce/entitlements/access';
import { parseId } from '#shared/content/catalog/ids';
import { type DownloadStanding, learningApi, type OpenedItem } from '#shared/learning/items/api';
import { OFFLINE_LIMIT } from '#shared/learning/offline/rules';
import { msg } from '#shared/text/messages';
import { findPublishedCourses, isDownloadable, itemsOf, mediaUrlsOf } from '../../content/catalog';
import type { Caller } from '../../platform/caller';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { findOpenings } from '../../teaching/batches';
import { getAccessibleItem, grantMedia } from './item-access';
import { registerWatermark } from './watermarks';

class DownloadsOff extends ApiError {
  constructor() {
    super(403, 'downloads_off', msg('This lecture cannot be downloaded.'));
  }
}

const playlistIn = ({ url = '' }: Pick<OpenedItem, 'url' | 'captions'>) => url;

const keepUntilOf = (user: Caller, item: Lockable, now: number) =>
  Math.min(accessUntil(user, item), now + OFFLINE_LIMIT);

export const openDownload = handle(learningApi.openDownload, async (call) => {
  const { user, input, now } = call;
  const item = await getAccessibleItem(input.id, call);
  if (!isDownloadable(item, item)) throw new DownloadsOff();
  // Also for a free lecture, which may become paid and then be watched only from the device.
  const [media] = await Promise.all([grantMedia(item, call), registerWatermark(user.id)]);
  return {
    url: playlistIn(media),
    captions: media.captions,
    chapterMarks: item.chapterMarks,
    keepUntil: keepUntilOf(user, item, now),
    now,
  };
});

export const checkDownloads = handle(learningApi.checkDownloads, async ({ user, input: { ids }, now }) => {
  const courses = await findPublishedCourses(ids.map((id) => parseId(id).courseId));
  const published = new Map(
    courses.flatMap((course) => itemsOf(course).map((item) => [item.id, { course, item }] as const)),
  );
  const closed = await findOpenings(user, now);

  function standingOf(id: string): DownloadStanding {
    const found = published.get(id);
    if (!found) return { id, ended: 'removed' };
    const { course, item } = found;
    if (!isDownloadable(course, item)) return { id, ended: 'downloads_off' };
    const keepUntil = keepUntilOf(user, { ...item, outsideFuel: course.outsideFuel }, now);
    return keepUntil > now && !closed.has(id)
      ? { id, keepUntil, url: playlistIn(mediaUrlsOf(item)) }
      : { id, ended: 'locked' };
  }
  return { now, downloads: ids.map(standingOf) };
});
