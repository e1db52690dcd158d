import { MINUTE } from '#shared/time';
import { api } from '@/lib/api';
import { useMe, usePersonalQuery, useUserId } from '@/lib/me';
import { site } from '@/lib/site';

/** Known without a request, so that an academy without doubts never asks about them. */
export function useMayHaveDoubts() {
  const [userId, me] = [useUserId(), useMe().data];
  return !!userId && !!(site.features.doubts || me?.batchIds?.length || me?.roles.includes('teacher'));
}

export const useDoubtsOffer = () =>
  usePersonalQuery(['doubts', 'offer'], api.doubts.getOffer, {
    enabled: useMayHaveDoubts(),
    staleTime: 5 * MINUTE,
  }).data;

export function useOfferIn(courseId: string) {
  const { askable, answered, taught } = useDoubtsOffer() ?? {};
  return {
    mayAsk: !!askable?.includes(courseId),
    hasAnswers: !!answered?.includes(courseId),
    teaches: !!taught?.includes(courseId),
  };
}
