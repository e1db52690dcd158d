import { useNetwork, useWindowEvent } from '@mantine/hooks';
import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { parseId } from '#shared/content/catalog/ids';
import { MINUTE } from '#shared/time';
import { isCutOffAtom } from '@/lib/connection';
import { useMe, useUserId } from '@/lib/me';
import { sendUnsent } from '@/lib/offline/outbox';
import {
  dropPaidCards,
  dropUnwantedReplies,
  hasFuel,
  isKept,
  keepReplies,
  refreshRecalled,
} from '@/lib/offline/replies';
import { listSaved } from '@/lib/offline/saved';
import { hasUnsent } from '@/lib/offline/unsent';
import { queryClient } from '@/lib/query-client';

/** A phone can report being online with no data, and then no event signals the reconnection. */
const RETRY_EVERY = MINUTE / 4;

async function catchUp() {
  await sendUnsent();
  if (!hasUnsent()) await queryClient.invalidateQueries({ predicate: ({ queryKey }) => isKept(queryKey) });
}

/** Returns the remaining saved files. Listing them also deletes paid files once Fuel has expired. */
async function dropLapsed() {
  if ((await hasFuel()) === false) await dropPaidCards();
  return listSaved();
}

async function tidy() {
  const saved = await dropLapsed();
  await dropUnwantedReplies(saved.map(({ id }) => parseId(id).courseId));
}

/**
 * Caches responses, sends pending changes, and deletes expired content. Returns whether there is a
 * connection.
 */
export function useSync() {
  const userId = useUserId();
  const fuelEnd = useMe().data?.fuel?.expiresAt;
  const isCutOff = useAtomValue(isCutOffAtom);
  const isConnected = useNetwork().online && !isCutOff;

  useEffect(keepReplies, []);
  useEffect(() => void tidy().catch(() => undefined), [userId, fuelEnd]);
  useWindowEvent('online', () => void catchUp());
  // Any successful call ends the offline state, and with it the retries below and the offline notice.
  useEffect(() => {
    if (!isCutOff) void refreshRecalled();
  }, [isCutOff]);
  useEffect(() => {
    if (isConnected) return undefined;
    const timer = setInterval(() => {
      dropLapsed().catch(() => undefined);
      if (isCutOff) void catchUp();
    }, RETRY_EVERY);
    return () => clearInterval(timer);
  }, [isConnected, isCutOff]);
  return isConnected;
}
