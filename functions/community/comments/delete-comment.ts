import { commentsApi } from '#shared/community/comments/api';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { NotCommentAuthor } from './rules';
import { findComment, removeComment } from './store';

export const deleteComment = handle(commentsApi.deleteComment, async ({ user, input }) => {
  const comment = await findComment(input);
  if (comment && comment.authorId !== user.id) throw new NotCommentAuthor();
  if (comment) await transact(removeComment(comment));
  return {};
});
