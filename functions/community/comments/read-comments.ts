import { type Comment, commentsApi } from '#shared/community/comments/api';
import { threadOf } from '#shared/community/comments/rules';
import { handle } from '../../platform/http/handle';
import { loadLecture } from './lecture';
import { findComments, findReplies, loadComment } from './store';
import { describeComments } from './views';

export const listComments = handle(
  commentsApi.listComments,
  async ({ user, input: { lectureId, cursor } }) => {
    const [page] = await Promise.all([findComments(lectureId, cursor), loadLecture(lectureId)]);
    return { ...page, items: await describeComments(page.items, user?.id) };
  },
);

export const listReplies = handle(commentsApi.listReplies, async ({ user, input }) => {
  const [page] = await Promise.all([
    findReplies(input, input.cursor),
    loadComment(input),
    loadLecture(input.lectureId),
  ]);
  return { ...page, items: await describeComments(page.items, user?.id) };
});

export const getComment = handle(commentsApi.getComment, async ({ user, input }) => {
  const [comment] = await Promise.all([
    loadComment(input),
    loadComment({ ...input, id: threadOf(input.id) }),
    loadLecture(input.lectureId),
  ]);
  return (await describeComments([comment], user?.id))[0] as Comment;
});
