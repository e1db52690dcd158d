import pMap from 'p-map';
import type { CourseOutline, OutlineItem } from '#shared/content/catalog/api';
import { sumOf } from '#shared/sum';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { setServerTime } from '@/lib/config';
import { currentLogin } from '@/lib/current-login';
import { currentUserKey, ME } from '@/lib/me';
import { type Download, listDownloads, putDownloads } from '@/lib/offline/download-store';
import { cacheResponse, findMe } from '@/lib/offline/response-cache';
import { DEVICE_FULL, isDeviceFull } from '../storage';
import { estimateBytes, listRenditions, renditionFor } from './renditions';

const LECTURES_AT_ONCE = 4;

async function findOffer(lecture: OutlineItem) {
  const { url, keepUntil, now } = await api.learning.openDownload({ id: lecture.id });
  setServerTime(now);
  const sizes = await pMap(await listRenditions(url), async (rendition) => ({
    quality: rendition.quality,
    bytes: await estimateBytes(rendition, lecture.durationSeconds),
  }));
  return { lecture, url, keepUntil, sizes };
}

/** A lecture, with its size at each quality. */
export type Offer = Awaited<ReturnType<typeof findOffer>>;

export const findOffers = (lectures: OutlineItem[]) =>
  pMap(lectures, findOffer, { concurrency: LECTURES_AT_ONCE });

/** Every quality that any of the lectures has, with the size of them all at it. */
export const choicesAmong = (offers: Offer[]) =>
  [...new Set(offers.flatMap(({ sizes }) => sizes.map(({ quality }) => quality)))]
    .toSorted((a, b) => b - a)
    .map((quality) => ({
      quality,
      bytes: sumOf(offers, ({ sizes }) => renditionFor(sizes, quality)?.bytes ?? 0),
    }));

export async function queueDownloads(course: CourseOutline, offers: Offer[], wanted: number) {
  const userId = currentLogin()?.userId;
  const lastAdded = (await listDownloads()).at(-1)?.addedAt ?? 0;
  const downloads = await pMap(offers, async (offer, index): Promise<Download> => {
    const { id, name, path, paid, outsideFuel } = offer.lecture;
    const { quality = wanted, bytes = 0 } = renditionFor(offer.sizes, wanted) ?? {};
    return {
      id,
      name,
      path,
      paid,
      outsideFuel,
      copyId: crypto.randomUUID(),
      courseName: course.name,
      addedAt: Math.max(Date.now(), lastAdded + 1) + index,
      quality,
      source: offer.url,
      key: await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']),
      state: 'queued',
      keepUntil: offer.keepUntil,
      languages: [],
      bytes: 0,
      expectedBytes: bytes,
    };
  });
  // The lecture's page needs both.
  cacheResponse(['course', course.id], course);
  cacheResponse(currentUserKey(ME), await findMe());
  if (currentLogin()?.userId !== userId) return;
  await putDownloads(downloads).catch((error: unknown) =>
    Promise.reject(isDeviceFull(error) ? new ApiError(0, 'no_room', DEVICE_FULL) : error),
  );
  // Asks the browser not to evict the site's storage. The browser may refuse.
  void navigator.storage.persist();
}
