import type { DownloadStanding } from '#shared/learning/items/api';
import { DOWNLOADS_PER_CHECK } from '#shared/learning/offline/rules';
import { msg, t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { setServerTime } from '@/lib/config';
import { notify } from '@/lib/notify';
import { readClock } from '@/lib/offline/clock';
import { type Download, listDownloads, removeDownload, updateDownload } from '@/lib/offline/download-store';
import { isSameVideo } from '@/lib/offline/downloaded-media';

type Ending = NonNullable<DownloadStanding['ended']> | 'expired';

const REASONS: Record<Ending, string> = {
  removed: msg('no longer in the course'),
  downloads_off: msg('the course no longer allows it'),
  locked: msg('your access has ended'),
  expired: msg('your access ended, or this device was offline for 30 days'),
};

export const hasExpired = ({ keepUntil }: Download) => keepUntil <= readClock().now;

async function askServer(downloads: Download[]) {
  const standings = new Map<string, DownloadStanding>();
  for (let start = 0; start < downloads.length; start += DOWNLOADS_PER_CHECK) {
    const ids = downloads.slice(start, start + DOWNLOADS_PER_CHECK).map(({ id }) => id);
    const reply = await api.learning.checkDownloads({ ids }).catch(() => undefined);
    if (!reply) break;
    setServerTime(reply.now);
    for (const standing of reply.downloads) standings.set(standing.id, standing);
  }
  return standings;
}

/**
 * Extends or deletes each download as the server says, and without an answer deletes those that have expired.
 * Returns whether the server answered for all.
 */
export async function checkDownloads() {
  const downloads = await listDownloads();
  const standings = await askServer(downloads);
  const endings: Ending[] = [];
  for (const download of downloads) {
    const { ended, keepUntil, url } = standings.get(download.id) ?? {};
    if (keepUntil) {
      await updateDownload(download, ({ source }) => ({ keepUntil, isReplaced: !isSameVideo(url, source) }));
    } else if (ended || hasExpired(download)) {
      await removeDownload(download);
      endings.push(ended ?? 'expired');
    }
  }
  for (const ending of new Set(endings)) {
    const count = endings.filter((each) => each === ending).length;
    notify({
      message: t('{count, plural, one {# download} other {# downloads}} removed: {reason}.', {
        count,
        reason: t(REASONS[ending]),
      }),
      showFor: 10_000,
    });
  }
  return standings.size === downloads.length;
}
