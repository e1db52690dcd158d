import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { findBookmarks } from './bookmark-store';
import { withItems } from './describe-items';

export const getBookmarked = handle(learningApi.getBookmarked, async ({ user }) => ({
  entries: await withItems((await findBookmarks(user.id)).ids.map((id) => ({ id }))),
}));
