import { MINUTE } from '#shared/time';
import { ApiError } from '../../platform/errors';
import type { Limit } from '../../platform/limits';

export const COMMENTING: Limit = { name: 'comments', max: 15, window: 10 * MINUTE };

export class NotYours extends ApiError {
  constructor() {
    super(403, 'not_yours', 'Only its author can change or delete a comment.');
  }
}
