import { msg } from '#shared/text/messages';
import { MINUTE } from '#shared/time';
import { ApiError } from '../../platform/errors';
import type { RateLimit } from '../../platform/rate-limits';

export const COMMENT_LIMIT: RateLimit = { name: 'comments', max: 15, window: 10 * MINUTE };

export class NotCommentAuthor extends ApiError {
  constructor() {
    super(403, 'not_yours', msg('Only its author can change or delete a comment.'));
  }
}
