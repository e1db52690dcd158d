import { useNetwork, useWindowEvent } from '@mantine/hooks';
import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { MINUTE } from '#shared/time';
import { useNextExpiry } from '@/lib/access';
import { isOfflineAtom } from '@/lib/connection';
import { useMe, useUserId } from '@/lib/me';
import { listDownloads } from '@/lib/offline/download-store';
import { sendPending } from '@/lib/offline/outbox';
import { hasPendingChanges } from '@/lib/offline/pending';
import {
  dropLockedCards,
  pruneCachedResponses,
  isCachedOffline,
  startCachingResponses,
  refetchServedFromCache,
} from '@/lib/offline/response-cache';
import { listSavedItems } from '@/lib/offline/saved';
import { queryClient } from '@/lib/query-client';
import { useDownloadSync } from './use-download-sync';

/** A phone can report being online with no data, and then no event signals the reconnection. */
const RETRY_EVERY = MINUTE / 4;

async function syncWithServer() {
  await sendPending();
  if (!hasPendingChanges())
    await queryClient.invalidateQueries({ predicate: ({ queryKey }) => isCachedOffline(queryKey) });
}

/** Returns the remaining saved files. Listing them also deletes paid files whose access has ended. */
async function deleteExpiredContent() {
  await dropLockedCards();
  return listSavedItems();
}

async function pruneOfflineCache() {
  const saved = [...(await deleteExpiredContent()), ...(await listDownloads())];
  await pruneCachedResponses(saved.map(({ id }) => id));
}

/**
 * Caches responses, sends pending changes, and deletes expired content. Returns whether there is a
 * connection.
 */
export function useOfflineSync() {
  const userId = useUserId();
  const [me, nextExpiry] = [useMe().data, useNextExpiry()];
  const isUnreachable = useAtomValue(isOfflineAtom);
  const isConnected = useNetwork().online && !isUnreachable;

  useEffect(startCachingResponses, []);
  useDownloadSync(isConnected);
  useEffect(
    () => void pruneOfflineCache().catch(() => undefined),
    [userId, me?.fuel, me?.courses, nextExpiry],
  );
  useWindowEvent('online', () => void syncWithServer());
  // Any successful call ends the offline state, and with it the retries below and the offline notice.
  useEffect(() => {
    if (!isUnreachable) void refetchServedFromCache();
  }, [isUnreachable]);
  useEffect(() => {
    if (isConnected) return undefined;
    const timer = setInterval(() => {
      deleteExpiredContent().catch(() => undefined);
      if (isUnreachable) void syncWithServer();
    }, RETRY_EVERY);
    return () => clearInterval(timer);
  }, [isConnected, isUnreachable]);
  return isConnected;
}
