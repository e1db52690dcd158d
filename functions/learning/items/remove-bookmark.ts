import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { findBookmarks, replaceBookmarks } from './bookmark-store';

export const removeBookmark = handle(learningApi.removeBookmark, async ({ user, input }) => {
  const read = await findBookmarks(user.id);
  const rest = read.ids.filter((id) => id !== input.id);
  if (rest.length < read.ids.length) await transact([replaceBookmarks(user.id, read, rest)]);
  return {};
});
