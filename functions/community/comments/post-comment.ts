import { commentsApi } from '#shared/community/comments/api';
import { msg, phrase } from '#shared/text/messages';
import { handle } from '../../platform/http/handle';
import { consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { notify } from '../notifications';
import { loadLecture } from './lecture';
import { COMMENT_LIMIT } from './rules';
import { addComment, findPostedDraft, loadComment, markDraftPosted, newCommentId } from './store';

export const postComment = handle(commentsApi.postComment, async ({ user, input, now }) => {
  const { lectureId, text, replyTo, draftId } = input;
  const [lecture, answered, posted] = await Promise.all([
    loadLecture(lectureId),
    replyTo ? loadComment({ lectureId, id: replyTo }) : undefined,
    draftId ? findPostedDraft(user.id, draftId) : undefined,
  ]);
  if (posted) return posted;

  const id = newCommentId(replyTo);
  const replyToId = answered?.authorId;
  // The notice omits the reply's text and author, which would otherwise survive a deletion.
  const notice = {
    kind: 'reply' as const,
    title: msg('New reply'),
    body: phrase('Someone replied to your comment on {name}.', { name: lecture.name }),
    path: `${lecture.path}?comment=${id}`,
  };
  await transact([
    ...addComment({ lectureId, id, text, createdAt: now, authorId: user.id, replyToId }),
    consumeRateLimit(COMMENT_LIMIT, user.id),
    ...(draftId ? [markDraftPosted(user.id, draftId, id)] : []),
    ...(replyToId && replyToId !== user.id ? notify(replyToId, notice) : []),
  ]);
  return { id };
});
