import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { findBookmarks } from './bookmark-store';

export const listBookmarks = handle(learningApi.listBookmarks, async ({ user }) => ({
  ids: (await findBookmarks(user.id)).ids,
}));
