import type { Query } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { OpenedItem } from '#shared/learning/items/api';
import { HOUR, SECOND } from '#shared/time';
import { currentUserKey, useMe } from '@/lib/me';
import { readClock } from '@/lib/offline/clock';
import { type Download, isPlayable, listDownloads, refreshDownloads } from '@/lib/offline/download-store';
import { deviceUrlOf, isOnDevice } from '@/lib/offline/downloaded-media';
import { queryClient } from '@/lib/query-client';
import { useDownloads } from './use-downloads';

const TICK = 15 * SECOND;
const CHECK_EVERY = HOUR;

let nextCheckAt = 0;

/** Asks the server when it is due, which after a failure is at once. Reading the clock also records its time. */
async function checkIfDue() {
  const { checkDownloads, hasExpired } = await import('./check-downloads');
  const downloads = await listDownloads();
  const { now, isSetBack } = readClock();
  if (downloads.length === 0 || !(now >= nextCheckAt || isSetBack || downloads.some(hasExpired))) return;
  nextCheckAt = (await checkDownloads()) ? readClock().now + CHECK_EVERY : 0;
  await refreshDownloads();
}

const check = () => void navigator.locks.request('download-check', checkIfDue).catch(() => undefined);

/** A lecture whose download has ended while it plays is opened afresh: from the server, or not at all. */
function closeEnded(downloads: Download[]) {
  const playable = new Set(downloads.filter(isPlayable).map(deviceUrlOf));
  function predicate({ state }: Query) {
    const { url = '' } = (state.data ?? {}) as OpenedItem;
    return isOnDevice(url) && !playable.has(url);
  }
  void queryClient.resetQueries({ queryKey: currentUserKey(['open']), predicate });
}

let isFetching = false;

async function fetchQueued() {
  if (isFetching) return;
  isFetching = true;
  // Whatever stops it, the next tick tries again.
  await import('./video/queue').then(({ runQueue }) => runQueue()).catch(() => undefined);
  isFetching = false;
}

/** Fetches queued lectures on whatever page is open, and keeps the rest in step with the student's access. */
export function useDownloadSync(isConnected: boolean) {
  const downloads = useDownloads();
  const me = useMe().data;
  const hasAny = !!downloads?.length;
  const queued = downloads?.flatMap(({ state, copyId }) => (state === 'queued' ? copyId : [])).join();

  useEffect(() => downloads && closeEnded(downloads), [downloads]);
  useEffect(() => {
    if (!hasAny) return undefined;
    nextCheckAt = 0;
    check();
    const timer = setInterval(check, TICK);
    return () => clearInterval(timer);
  }, [hasAny, isConnected, me?.fuel, me?.courses]);
  useEffect(() => {
    if (!queued) return undefined;
    void fetchQueued();
    const timer = setInterval(() => void fetchQueued(), TICK);
    return () => clearInterval(timer);
  }, [queued, isConnected]);
}
