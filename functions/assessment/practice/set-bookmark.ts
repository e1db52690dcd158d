import { practiceApi } from '#shared/assessment/practice/api';
import { recordBookmark } from '../../learning/revision';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { loadAccess } from './access';

export const setBookmark = handle(practiceApi.setBookmark, async (call) => {
  const { questionId: id, bookmarked } = call.input;
  const [access, writes] = await Promise.all([
    loadAccess(call),
    recordBookmark(call.user.id, { id }, bookmarked),
  ]);
  if (bookmarked && !access.mayAsk(id)) throw new NotFound('That question');
  if (writes.length > 0) await transact(writes);
  return {};
});
