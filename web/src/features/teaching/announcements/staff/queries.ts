import type { Audience } from '#shared/teaching/announcements/fields';
import { SECOND } from '#shared/time';
import { currentUserKey } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';
import { useAdminQuery } from '@/lib/staff-queries';

const HISTORY = ['admin', 'announcements'];

export const useAudiences = () => useAdminQuery(['audiences'], staffApi.announcementsStaff.listAudiences);

export const useAudienceSize = (audience: Audience) =>
  useAdminQuery(['audience-size', audience], () => staffApi.announcementsStaff.measureAudience({ audience }));

export const useHistory = (groupId?: string) =>
  usePagedQuery(
    [...HISTORY, groupId],
    (cursor) => staffApi.announcementsStaff.listSent({ groupId, cursor }),
    {
      gcTime: 0,
      refetchInterval: 5 * SECOND,
    },
  );

export const refetchHistory = () => queryClient.invalidateQueries({ queryKey: currentUserKey(HISTORY) });

export const cancelAnnouncement = (id: string) =>
  staffApi.announcementsStaff.cancelAnnouncement({ id }).then(refetchHistory);
