import { learningApi } from '#shared/learning/items/api';
import { phrase } from '#shared/text/messages';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { findBookmarks, replaceBookmarks } from './bookmark-store';
import { getPublishedItem } from './item-access';

const MAX_BOOKMARKS = 500;

export const addBookmark = handle(learningApi.addBookmark, async ({ user, input: { id } }) => {
  const [read] = await Promise.all([findBookmarks(user.id), getPublishedItem(id)]);
  if (read.ids.includes(id)) return {};
  if (read.ids.length >= MAX_BOOKMARKS) {
    throw new ApiError(
      409,
      'too_many_bookmarks',
      phrase('You can keep {count} bookmarks. Remove one to add another.', { count: MAX_BOOKMARKS }),
    );
  }
  await transact([replaceBookmarks(user.id, read, [id, ...read.ids])]);
  return {};
});
