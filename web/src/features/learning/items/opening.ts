import { useQuery } from '@tanstack/react-query';
import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import type { OpenedItem } from '#shared/learning/items/api';
import { SECOND } from '#shared/time';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { api } from '@/lib/api';
import { isTransient } from '@/lib/api-error';
import { personalKey, useUserId } from '@/lib/me';
import { openSavedItem } from '@/lib/offline/saved';
import { withTimeout } from '@/lib/timeout';

/** Leaves room for one renewal to fail before the cookie lapses. */
const RENEW_EVERY = MEDIA_ACCESS_LIFETIME / 3;

/** How long to wait for the server to report a newer file before using the saved one. */
const SAVED_FILE_WAIT = 2 * SECOND;

function openItem(id: string) {
  const opening = api.learning.openItem({ id });
  return withTimeout(opening, SAVED_FILE_WAIT).catch(
    async (error: unknown) => (isTransient(error) && (await openSavedItem(id))) || opening,
  );
}

/** Opens an item once per visit. A refetch would give a playing video a new starting point. */
export function useOpenedItem(id: string, enabled: boolean) {
  const previewing = usePreviewing(id);
  return useQuery({
    queryKey: personalKey(useUserId(), ['open', id, previewing]),
    queryFn: () => (previewing ? api.studio.previewItem({ id }) : openItem(id)),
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
    queryFn: () => (previewing ? api.studio.previewItem : api.learning.renewAccess)({ id }),
    enabled: !!opened?.url,
    initialData: opened,
    staleTime: RENEW_EVERY,
    refetchInterval: RENEW_EVERY,
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
}
