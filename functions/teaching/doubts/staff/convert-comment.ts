import { splitAtTimestamps } from '#shared/community/comments/rules';
import { lectureEndSeconds } from '#shared/learning/items/lecture-span';
import { courseIdOf, doubtPath } from '#shared/teaching/doubts/rules';
import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { msg, phrase } from '#shared/text/messages';
import { loadComment, loadLecture } from '../../../community/comments';
import { notify } from '../../../community/notifications';
import { audit } from '../../../platform/audit';
import { findAccess } from '../../../platform/caller';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { newDoubt, sendToTeachers } from '../messages';
import type { Doubt } from '../model';
import { findDoubtFrom } from '../store';
import { getRoutingIfTaught } from './scope';

export const convertComment = handle(doubtsStaffApi.convertComment, async ({ user, input, now }) => {
  const { lectureId, commentId } = input;
  const courseId = courseIdOf({ itemId: lectureId });
  const routing = await getRoutingIfTaught(user, courseId);
  const [lecture, { authorId, text, createdAt, editedAt }] = await Promise.all([
    loadLecture(lectureId),
    loadComment({ lectureId, id: commentId }),
  ]);
  if (!authorId) throw new ApiError(409, 'no_author', "This comment's author has deleted their account.");
  const reply = (doubt: Doubt) => (routing.mayAnswer(user, doubt) ? { doubt } : {});

  const [earlier, author] = await Promise.all([findDoubtFrom(authorId, commentId), findAccess(authorId)]);
  if (earlier) return reply(earlier);
  const queue = routing.queueFor(author ?? {}, courseId, now);
  if (routing.teachersOf(queue).length === 0 && !routing.mayAnswer(user, queue))
    throw new ApiError(
      409,
      'no_teacher',
      "This student is in no batch, and nobody takes the course's other doubts.",
    );

  const { seconds } =
    splitAtTimestamps(text, lectureEndSeconds(lecture)).find((part) => part.seconds !== undefined) ?? {};
  const doubt = newDoubt(
    { userId: authorId, sourceId: commentId, place: { itemId: lectureId, seconds }, ...queue },
    { fingerprint: commentId, text, photos: [], sentAt: editedAt ?? createdAt },
  );
  await transact([
    ...(await sendToTeachers(routing, doubt)),
    ...notify(authorId, {
      kind: 'doubt',
      title: msg('Your comment has gone to the teachers'),
      body: phrase('They will answer your question about {name} under My Doubts.', { name: lecture.name }),
      path: doubtPath(doubt.id),
    }),
    audit({ actor: user.id, action: 'doubt.fromComment', subject: `${lectureId}/${commentId}` }),
  ]);
  return reply(doubt);
});
