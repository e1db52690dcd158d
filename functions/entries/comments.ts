import { deleteComment } from '../community/comments/delete-comment';
import { editComment } from '../community/comments/edit-comment';
import { postComment } from '../community/comments/post-comment';
import { getComment, listComments, listReplies } from '../community/comments/read-comments';
import { reportComment } from '../community/comments/report-comment';
import { serve } from '../platform/http/serve';

export const handler = serve([
  deleteComment,
  editComment,
  getComment,
  listComments,
  listReplies,
  postComment,
  reportComment,
]);
