import { randomBytes } from 'node:crypto';
import { COMMENTS_PER_PAGE, type ReportReason, threadOf } from '#shared/community/comments/rules';
import { DAY, toEpochSeconds } from '#shared/time';
import { NotFound } from '../../platform/errors';
import { now } from '../../platform/runtime';
import {
  all,
  any,
  exists,
  getItem,
  missing,
  put,
  queryAll,
  queryPage,
  remove,
  RETRY,
  sizeBelow,
  SKIP,
  sortable,
  update,
} from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';

export interface CommentRef {
  lectureId: string;
  id: string;
  /** Set on the copy that the audit log quotes once staff have removed a comment. */
  removedAt?: number;
}

export interface CommentRecord extends CommentRef {
  text: string;
  createdAt: number;
  editedAt?: number;
  /** The author's name, picture and badge are looked up on reading, so they are always current. */
  authorId?: string;
  replyToId?: string;
  replyCount?: number;
  reporters?: Set<string>;
  reasons?: Set<ReportReason>;
}

const REPLIES_PER_PAGE = 20;
const MAX_REPORTERS = 20;
const REPORTED = 'COMMENTS#reported';

export const isReply = ({ id }: CommentRef) => threadOf(id) !== id;

const partition = (lectureId: string) => `COMMENTS#${lectureId}`;
const key = (place: CommentRef) => ({
  pk: partition(place.lectureId),
  sk: `${place.removedAt ? 'REMOVED' : isReply(place) ? 'REPLY' : 'COMMENT'}#${place.id}`,
});
const threadKey = ({ lectureId, id }: CommentRef) => key({ lectureId, id: threadOf(id) });
const writtenBy = (userId: string) => `COMMENTS#by#${userId}`;
const draftKey = (userId: string, draftId: string) => ({
  pk: `USER#${userId}`,
  sk: `COMMENT_DRAFT#${draftId}`,
});

export function newCommentId(replyTo?: string) {
  const own = sortable(now()) + randomBytes(4).toString('hex');
  return replyTo ? `${threadOf(replyTo)}_${own}` : own;
}

export const findComment = (place: CommentRef) => getItem<CommentRecord>(key(place), { consistent: true });

export async function loadComment(place: CommentRef) {
  const comment = await findComment(place);
  if (!comment) throw new NotFound('That comment');
  return comment;
}

export const findComments = (lectureId: string, cursor?: string) =>
  queryPage<CommentRecord>({
    pk: partition(lectureId),
    prefix: 'COMMENT#',
    descending: true,
    consistent: true,
    limit: COMMENTS_PER_PAGE,
    cursor,
  });

export const findReplies = ({ lectureId, id }: CommentRef, cursor?: string) =>
  queryPage<CommentRecord>({
    pk: partition(lectureId),
    prefix: `REPLY#${id}_`,
    consistent: true,
    limit: REPLIES_PER_PAGE,
    cursor,
  });

export const findCommentsByAuthor = (userId: string) =>
  queryAll<CommentRecord>({ index: 'gsi1', pk: writtenBy(userId) });

export const findReportedComments = (cursor?: string) =>
  queryPage<CommentRecord>({ index: 'gsi2', pk: REPORTED, limit: 25, cursor });

/** A reply and its thread's reply count change atomically, and only while the thread exists. */
export function addComment(comment: CommentRecord & { authorId: string }) {
  const item = {
    ...key(comment),
    type: 'comment',
    ...comment,
    gsi1pk: writtenBy(comment.authorId),
    gsi1sk: sortable(comment.createdAt),
  };
  if (!isReply(comment)) return [put({ ...item, replyCount: 0 })];
  const threadExists = { if: exists(), orElse: new NotFound('That comment') };
  return [put(item), update(threadKey(comment), { add: { replyCount: 1 } }, threadExists)];
}

export const updateCommentText = (comment: CommentRef, text: string) =>
  update(
    key(comment),
    { set: { text, editedAt: now() } },
    { if: exists(), orElse: new NotFound('That comment') },
  );

/** Removing a thread's first comment removes the thread. A task deletes its replies afterwards. */
export function removeComment({ lectureId, id }: CommentRef) {
  const [place, once] = [{ lectureId, id }, { if: exists(), orElse: SKIP } as const];
  return [
    remove(key(place), once),
    isReply(place)
      ? update(threadKey(place), { add: { replyCount: -1 } }, once)
      : enqueue('sweepReplies', place),
  ];
}

/** The copy still belongs to the author: their export includes it, and their erasure anonymizes it. */
export function archiveRemovedComment({ lectureId, id, text, createdAt, authorId }: CommentRecord) {
  const copy = { lectureId, id, text, createdAt, authorId, removedAt: now() };
  const byAuthor = authorId && { gsi1pk: writtenBy(authorId), gsi1sk: sortable(createdAt) };
  return put({ ...key(copy), type: 'comment', ...copy, ...byAuthor });
}

export const findLiveOrArchivedComment = async (place: CommentRef) =>
  (await findComment({ ...place, removedAt: now() })) ?? findComment(place);

export const removeOrphanedReply = (reply: CommentRef) => remove(key(reply));

export const addReport = (comment: CommentRef, userId: string, reason: ReportReason) =>
  update(
    key(comment),
    {
      set: { gsi2pk: REPORTED, gsi2sk: sortable(now()) },
      add: { reporters: new Set([userId]), reasons: new Set([reason]) },
    },
    { if: all(exists(), any(missing('reporters'), sizeBelow('reporters', MAX_REPORTERS))), orElse: SKIP },
  );

const unset = (comment: CommentRef, names: string[]) =>
  update(
    key(comment),
    { set: Object.fromEntries(names.map((name) => [name, undefined])) },
    { if: exists(), orElse: SKIP },
  );

export const clearReports = (comment: CommentRef) =>
  unset(comment, ['reporters', 'reasons', 'gsi2pk', 'gsi2sk']);

export const anonymizeComment = (comment: CommentRef) => unset(comment, ['authorId', 'gsi1pk', 'gsi1sk']);

export const findPostedDraft = (userId: string, draftId: string) =>
  getItem<{ id: string }>(draftKey(userId, draftId), { consistent: true });

export const markDraftPosted = (userId: string, draftId: string, id: string) =>
  put(
    { ...draftKey(userId, draftId), type: 'commentDraft', id, ttl: toEpochSeconds(now() + DAY) },
    { if: missing(), orElse: RETRY },
  );
