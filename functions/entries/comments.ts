import { deleteComment } from '../comments/delete-comment';
import { editComment } from '../comments/edit-comment';
import { postComment } from '../comments/post-comment';
import { getComment, listComments, listReplies } from '../comments/read-comments';
import { reportComment } from '../comments/report-comment';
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
