import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';

/** It changes nothing on our side, so it is a query: asked once, as soon as someone is signed in. */
export const useSignOn = (request: { sso: string; sig: string }) =>
  usePersonalQuery(['forum', request], () => api.forum.signOn(request), { staleTime: Infinity, gcTime: 0 });
