import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';

/** Its key starts as that of the bookmarked ids does, so a toggle fetches both again. */
export const useBookmarked = () =>
  usePersonalQuery(['bookmarks', 'items'], api.learning.getBookmarked, { staleTime: 0 });

export const useHistory = () => usePagedQuery(['history'], (cursor) => api.learning.listHistory({ cursor }));
