import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import type { DoubtStatus } from '#shared/teaching/doubts/rules';
import { SECOND } from '#shared/time';
import { usePersonalQuery } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';
import { staffApi } from '@/lib/staff-api';

export interface DoubtRef {
  userId: string;
  id: string;
}

/** Shows other teachers' claims and answers, and students' new messages. */
const POLLING = { staleTime: 0, gcTime: 0, refetchInterval: 20 * SECOND };

export const refOf = ({ userId, id }: DoubtRef) => ({ userId, id });

export const useInbox = (filter: { status: DoubtStatus; courseId?: string }) =>
  usePagedQuery(
    ['doubts', 'inbox', filter],
    async (cursor) => {
      const { doubts, ...page } = await staffApi.doubtsStaff.listDoubts({ ...filter, cursor });
      return { ...page, items: doubts };
    },
    POLLING,
  );

export const useStudentDoubts = (userId: string) =>
  usePagedQuery(['doubts', 'student', userId], (cursor) =>
    staffApi.doubtsStaff.listOfStudent({ userId, cursor }),
  );

export const useStaffDoubt = (ref: DoubtRef) =>
  usePersonalQuery(['doubts', 'staff', ref], () => staffApi.doubtsStaff.getDoubt(ref), POLLING);

/** Refetched to renew the item's cookie. */
export const useContextOf = (ref: DoubtRef) =>
  usePersonalQuery(['doubt-context', ref], () => staffApi.doubtsStaff.getContext(ref), {
    gcTime: 0,
    refetchInterval: MEDIA_ACCESS_LIFETIME / 3,
  });

export const useTaughtCourses = () =>
  usePersonalQuery(['doubts', 'courses'], staffApi.doubtsStaff.listCourses, { staleTime: 0 });

export const usePublished = (courseId: string) =>
  usePagedQuery(['doubts', 'published', courseId], (cursor) =>
    staffApi.doubtsStaff.listPublished({ courseId, cursor }),
  );

export const useSavedReplies = () =>
  usePersonalQuery(['doubts', 'replies'], staffApi.doubtsStaff.listSavedReplies);

export const useWaits = (enabled: boolean) =>
  usePersonalQuery(['doubts', 'waits'], staffApi.doubtsStaff.getWaits, { enabled, staleTime: 0 });
