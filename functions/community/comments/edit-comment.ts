import { commentsApi } from '#shared/community/comments/api';
import { handle } from '../../platform/http/handle';
import { consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { COMMENT_LIMIT, NotCommentAuthor } from './rules';
import { loadComment, updateCommentText } from './store';

export const editComment = handle(commentsApi.editComment, async ({ user, input }) => {
  const comment = await loadComment(input);
  if (comment.authorId !== user.id) throw new NotCommentAuthor();
  if (comment.text !== input.text)
    await transact([updateCommentText(comment, input.text), consumeRateLimit(COMMENT_LIMIT, user.id)]);
  return {};
});
