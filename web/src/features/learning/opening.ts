import { useQuery } from '@tanstack/react-query';
import type { OpenedItem } from '#shared/api/learning';
import { MEDIA_ACCESS_LIFETIME } from '#shared/catalog/media';
import { api } from '../../lib/api';
import { mayPass } from '../../lib/api-error';
import { personalKey, useUserId } from '../../lib/me';
import { openSaved } from '../../lib/offline/saved';
import { usePreviewing } from '../studio/preview/previewing';

/** Leaves room for one renewal to fail before the cookie lapses. */
const RENEW_EVERY = MEDIA_ACCESS_LIFETIME / 3;

const openItem = (id: string) =>
  api.learning.openItem({ id }).catch(async (error: unknown) => {
    const saved = mayPass(error) && (await openSaved(id));
    if (!saved) throw error;
    return saved;
  });

/** Opens an item once per visit. Asking again would hand a playing video a new starting point. */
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
export function useRenewal(id: string, opened: OpenedItem | undefined) {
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
