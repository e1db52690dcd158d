import { commentsApi } from '#shared/community/comments/api';
import { DAY } from '#shared/time';
import { handle } from '../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { addReport, loadComment } from './store';

const REPORT_LIMIT: RateLimit = { name: 'reports', max: 20, window: DAY };

export const reportComment = handle(commentsApi.reportComment, async ({ user, input }) => {
  const comment = await loadComment(input);
  if (!comment.reporters?.has(user.id))
    await transact([addReport(comment, user.id, input.reason), consumeRateLimit(REPORT_LIMIT, user.id)]);
  return {};
});
