import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';

/**
 * Forum sign-on changes nothing on our side, so it is a query: fetched once, as soon as someone is signed in.
 */
export const useSignOn = (request: { sso: string; sig: string }) =>
  usePersonalQuery(['forum', request], () => api.forum.signOn(request), { staleTime: Infinity, gcTime: 0 });
