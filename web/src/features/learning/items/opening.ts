import { useQuery } from '@tanstack/react-query';
import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import type { OpenedItem } from '#shared/learning/items/api';
import { SECOND } from '#shared/time';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { api } from '@/lib/api';
import { isTransient } from '@/lib/api-error';
import { currentUserKey, personalKey, useUserId } from '@/lib/me';
import { type Download, findDownload, isPlayable } from '@/lib/offline/download-store';
import { isOnDevice, isSameVideo, openDownloadedMedia } from '@/lib/offline/downloaded-media';
import { openSavedItem } from '@/lib/offline/saved';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';
import { withTimeout } from '@/lib/timeout';

/** Leaves room for one renewal to fail before the cookie lapses. */
const RENEW_EVERY = MEDIA_ACCESS_LIFETIME / 3;

/** How long to wait for the server to report a newer file before using the saved one. */
const SAVED_FILE_WAIT = 2 * SECOND;

/** A browser whose storage hangs must still stream. */
const STORAGE_WAIT = 5 * SECOND;

/** Lectures that the student has asked to stream this once, although they are on the device. */
const toStream = new Set<string>();

export function streamInstead(id: string) {
  toStream.add(id);
  void queryClient.resetQueries({ queryKey: currentUserKey(['open', id]) });
}

/** A download plays online too, to save data, unless the lecture has a newer video. */
async function openDownloaded(download: Download, answer: Promise<OpenedItem>): Promise<OpenedItem> {
  const opened = await answer.catch((error: unknown) =>
    isTransient(error) ? undefined : Promise.reject(error),
  );
  if (opened && !isSameVideo(opened.url, download.source)) return opened;
  // The server takes a position only in a lecture that it knows to have been opened.
  if (!opened) (await import('@/lib/offline/outbox')).enqueueChange('openItem', { id: download.id });
  const { url, captions } = await openDownloadedMedia(download);
  const addedSince = opened?.captions.filter(({ language }) => !download.languages.includes(language)) ?? [];
  const offline = { positionSeconds: 0, expiresAt: 0, chapterMarks: download.chapterMarks };
  return { ...(opened ?? offline), url, captions: [...captions, ...addedSince] };
}

async function openItem(id: string) {
  const opening = api.learning.openItem({ id });
  const answer = withTimeout(opening, SAVED_FILE_WAIT);
  // It may fail while the device is being read, and is handled after that.
  answer.catch(() => undefined);
  const download = toStream.delete(id)
    ? undefined
    : await withTimeout(findDownload(id), STORAGE_WAIT).catch(() => undefined);
  if (download && isPlayable(download)) return openDownloaded(download, answer);
  return answer.catch(async (error: unknown) => (isTransient(error) && (await openSavedItem(id))) || opening);
}

/** Opens an item once per visit. A refetch would give a playing video a new starting point. */
export function useOpenedItem(id: string, enabled: boolean) {
  const previewing = usePreviewing(id);
  return useQuery({
    queryKey: personalKey(useUserId(), ['open', id, previewing]),
    queryFn: () => (previewing ? staffApi.studio.previewItem({ id }) : openItem(id)),
    enabled,
    staleTime: Infinity,
    gcTime: 0,
  });
}

/** Keeps the media cookie alive while the page is open, and catches up after the device has slept. */
export function useMediaCookieRenewal(id: string, opened: OpenedItem | undefined) {
  const previewing = usePreviewing(id);
  return useQuery({
    queryKey: personalKey(useUserId(), ['renew', id, opened?.expiresAt]),
    queryFn: () => (previewing ? staffApi.studio.previewItem : api.learning.renewAccess)({ id }),
    enabled: !!opened?.url && !isOnDevice(opened.url),
    initialData: opened,
    staleTime: RENEW_EVERY,
    refetchInterval: RENEW_EVERY,
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
}
