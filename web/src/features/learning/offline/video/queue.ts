import { t } from '#shared/text/messages';
import { ApiError, hasCode, isTransient, messageOf } from '@/lib/api-error';
import { notify } from '@/lib/notify';
import { type Download, findDownload, listDownloads, setDownloadState } from '@/lib/offline/download-store';
import { DEVICE_FULL, isDeviceFull } from '../storage';
import { fetchLecture } from './fetch-lecture';

const listQueued = async () => (await listDownloads()).filter(({ state }) => state === 'queued');

/** A refused file means that the cookie has lapsed, unless a new cookie brings nothing more twice running. */
async function fetchRenewing(download: Download, mayStall = true): Promise<unknown> {
  try {
    return await fetchLecture(download);
  } catch (error) {
    const kept = hasCode(error, 'media_refused') ? await findDownload(download.id) : undefined;
    const hasGrown = !!kept && kept.bytes > download.bytes;
    if (!kept || !(hasGrown || mayStall)) throw error;
    return fetchRenewing(kept, hasGrown);
  }
}

/** A full device, or the limit on keys, would stop every other download too. */
async function pauseFor(download: Download, error: unknown) {
  const problem = isDeviceFull(error) ? DEVICE_FULL : messageOf(error);
  notify({
    tone: 'error',
    message: t('{name} has paused. {problem}', { name: download.name, problem: t(problem) }),
  });
  const stopsAll = isDeviceFull(error) || hasCode(error, 'too_many_requests');
  for (const each of stopsAll ? await listQueued() : [download])
    await setDownloadState(each, 'paused', problem);
}

/** Returns whether nothing is left. Otherwise the connection or the login is gone, and the rest must wait. */
async function fetchQueued() {
  for (;;) {
    const [next] = await listQueued();
    if (!next) return true;
    try {
      await fetchRenewing(next);
    } catch (error) {
      if (isTransient(error) || (error instanceof ApiError && error.status === 401)) return false;
      await pauseFor(next, error);
    }
  }
}

/** One tab downloads at a time, and another takes over when it closes. */
export const runQueue = () => navigator.locks.request('downloads', fetchQueued);
