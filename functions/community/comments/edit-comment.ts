import { commentsApi } from '#shared/community/comments/api';
import { handle } from '../../platform/http/handle';
import { spend } from '../../platform/limits';
import { transact } from '../../platform/table';
import { COMMENTING, NotYours } from './rules';
import { loadComment, rewordComment } from './store';

export const editComment = handle(commentsApi.editComment, async ({ user, input }) => {
  const comment = await loadComment(input);
  if (comment.authorId !== user.id) throw new NotYours();
  if (comment.text !== input.text)
    await transact([rewordComment(comment, input.text), spend(COMMENTING, user.id)]);
  return {};
});
