import * as z from 'zod';
import { cursor, itemId, emptyObject, pageOf, time, requiredText } from '../../api/fields';
import { operations } from '../../api/operation';
import { MAX_COMMENT_LENGTH, REPORT_REASONS, type ReportReason } from './rules';

export const commentId = z
  .string()
  .regex(/^[\da-f]{23}(_[\da-f]{23})?$/, 'Not a comment id')
  .meta({ examples: ['001798000000000a1b2c3d4'] });

const reportReason = z.enum(Object.keys(REPORT_REASONS) as ReportReason[]);

const ofLecture = z.object({ lectureId: itemId });
const ofComment = ofLecture.extend({ id: commentId });

const comment = z.object({
  id: z.string(),
  text: z.string().describe('Plain text'),
  createdAt: time,
  editedAt: time.optional(),
  author: z.object({
    name: z.string(),
    picture: z.string().optional(),
    badge: z.int().optional().describe('Present while they have Fuel'),
  }),
  isMine: z.boolean(),
  replyCount: z.int().optional().describe('Of a top-level comment'),
  replyTo: z.string().optional().describe('The name of whom a reply answers'),
});

export type Comment = z.infer<typeof comment>;

export const commentsApi = operations({
  listComments: {
    summary: "A lecture's top-level comments, newest first, five at a time",
    method: 'GET',
    path: '/api/comments/{lectureId}',
    access: 'public',
    input: ofLecture.extend({ cursor }),
    output: pageOf(comment),
  },
  getComment: {
    summary: 'One comment, such as the one that a notification leads to',
    method: 'GET',
    path: '/api/comments/{lectureId}/{id}',
    access: 'public',
    input: ofComment,
    output: comment,
  },
  listReplies: {
    summary: "A comment's replies, oldest first, 20 at a time",
    method: 'GET',
    path: '/api/comments/{lectureId}/{id}/replies',
    access: 'public',
    input: ofComment.extend({ cursor }),
    output: pageOf(comment),
  },
  postComment: {
    summary: 'Comments on a lecture, or replies to a comment or a reply',
    method: 'POST',
    path: '/api/comments/{lectureId}',
    access: 'student',
    input: ofLecture.extend({
      text: requiredText(MAX_COMMENT_LENGTH),
      replyTo: commentId.optional(),
      draftId: z
        .uuid()
        .optional()
        .describe('Sent again within a day with the same one, it posts nothing more'),
    }),
    output: z.object({ id: z.string() }),
  },
  editComment: {
    summary: "Changes the text of one's own comment or reply, which is then marked as edited",
    method: 'PUT',
    path: '/api/comments/{lectureId}/{id}',
    access: 'student',
    input: ofComment.extend({ text: requiredText(MAX_COMMENT_LENGTH) }),
    output: emptyObject,
  },
  deleteComment: {
    summary: "Deletes one's own reply, or one's own comment with all its replies",
    method: 'DELETE',
    path: '/api/comments/{lectureId}/{id}',
    access: 'student',
    input: ofComment,
    output: emptyObject,
  },
  reportComment: {
    summary: 'Asks staff to look at a comment',
    method: 'PUT',
    path: '/api/comments/{lectureId}/{id}/report',
    access: 'student',
    input: ofComment.extend({ reason: reportReason }),
    output: emptyObject,
  },
});

const reported = comment.extend({
  lectureId: z.string(),
  lecture: z.object({ name: z.string(), path: z.string() }).optional(),
  authorId: z.string().optional(),
  reports: z.int().describe('Counted up to 20'),
  reasons: z.array(reportReason),
});

export type ReportedComment = z.infer<typeof reported>;

export const commentsStaffApi = operations({
  listReported: {
    summary: 'Reported comments, the one reported longest ago first',
    method: 'GET',
    path: '/api/staff/comments',
    access: 'admin',
    input: z.object({ cursor }),
    output: pageOf(reported),
  },
  moderate: {
    summary: 'Removes any comment, or keeps a reported one and forgets its reports',
    method: 'PUT',
    path: '/api/staff/comments/{lectureId}/{id}',
    access: 'admin',
    input: ofComment.extend({ verdict: z.enum(['keep', 'remove']) }),
    output: emptyObject,
  },
});
