import { commentsStaffApi } from '#shared/community/comments/api';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { findLecture } from '../lecture';
import {
  findComment,
  findReportedComments,
  clearReports,
  archiveRemovedComment,
  removeComment,
} from '../store';
import { describeComments } from '../views';

export const listReported = handle(commentsStaffApi.listReported, async ({ user, input }) => {
  const { items, cursor } = await findReportedComments(input.cursor);
  const described = (await describeComments(items, user.id)).map(async (comment) => ({
    ...comment,
    lecture: await findLecture(comment.lectureId),
    reports: comment.reporters?.size ?? 0,
    reasons: [...(comment.reasons ?? [])],
  }));
  return { items: await Promise.all(described), cursor };
});

export const moderate = handle(commentsStaffApi.moderate, async ({ user, input }) => {
  const comment = await findComment(input);
  if (!comment) return {};
  await transact([
    ...(input.verdict === 'remove'
      ? [...removeComment(comment), archiveRemovedComment(comment)]
      : [clearReports(comment)]),
    audit({ actor: user.id, action: `comment.${input.verdict}`, subject: `${input.lectureId}/${input.id}` }),
  ]);
  return {};
});
