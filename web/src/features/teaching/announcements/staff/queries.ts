import type { Audience } from '#shared/teaching/announcements/fields';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { currentUserKey } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';
import { queryClient } from '@/lib/query-client';
import { useAdminQuery } from '@/lib/staff-queries';

const HISTORY = ['admin', 'announcements'];

export const useAudiences = () => useAdminQuery(['audiences'], api.announcementsStaff.listAudiences);

export const useAudienceSize = (audience: Audience) =>
  useAdminQuery(['audience-size', audience], () => api.announcementsStaff.measureAudience({ audience }));

export const useHistory = (groupId?: string) =>
  usePagedQuery([...HISTORY, groupId], (cursor) => api.announcementsStaff.listSent({ groupId, cursor }), {
    gcTime: 0,
    refetchInterval: 5 * SECOND,
  });

export const refetchHistory = () => queryClient.invalidateQueries({ queryKey: currentUserKey(HISTORY) });

export const cancelAnnouncement = (id: string) =>
  api.announcementsStaff.cancelAnnouncement({ id }).then(refetchHistory);
