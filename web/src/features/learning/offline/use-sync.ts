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

/** A phone may count as online and still have no data, and then no event tells of its return. */
const RETRY_EVERY = MINUTE / 4;

async function catchUp() {
  await sendUnsent();
  if (!hasUnsent()) await queryClient.invalidateQueries({ predicate: ({ queryKey }) => isKept(queryKey) });
}

/** Gives the saved files that are left. Listing them is what deletes the paid ones. */
async function dropLapsed() {
  if ((await hasFuel()) === false) await dropPaidCards();
  return listSaved();
}

async function tidy() {
  const saved = await dropLapsed();
  await dropUnwantedReplies(saved.map(({ id }) => parseId(id).courseId));
}

/** Keeps what the student sees, sends what they did offline, and removes what is no longer theirs. Says whether there is a connection. */
export function useSync() {
  const userId = useUserId();
  const fuelEnd = useMe().data?.fuel?.expiresAt;
  const isCutOff = useAtomValue(isCutOffAtom);
  const isConnected = useNetwork().online && !isCutOff;

  useEffect(keepReplies, []);
  useEffect(() => void tidy().catch(() => undefined), [userId, fuelEnd]);
  useWindowEvent('online', () => void catchUp());
  // Any call that gets through ends the cut-off, and with it the retries below and the word that this is offline.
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
