import { retryIfChanged } from '../../platform/revisions';
import { getItem, put } from '../../platform/table';

interface Bookmarks {
  /** Newest first. */
  ids: string[];
  revision?: number;
}

const bookmarksKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'BOOKMARKS' });

export const findBookmarks = async (userId: string): Promise<Bookmarks> =>
  (await getItem<Bookmarks>(bookmarksKey(userId), { consistent: true })) ?? { ids: [] };

export const replaceBookmarks = (userId: string, { revision }: Bookmarks, ids: string[]) =>
  put(
    { ...bookmarksKey(userId), type: 'bookmarks', ids, revision: (revision ?? 0) + 1 },
    retryIfChanged('revision', revision),
  );
