import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';

/** Shares its query key prefix with the bookmarked ids, so a toggle invalidates both. */
export const useBookmarked = () =>
  usePersonalQuery(['bookmarks', 'items'], api.learning.getBookmarked, { staleTime: 0 });

export const useHistory = () => usePagedQuery(['history'], (cursor) => api.learning.listHistory({ cursor }));
