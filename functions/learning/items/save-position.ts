import { learningApi } from '#shared/learning/items/api';
import { msg } from '#shared/text/messages';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { findViewing, setPosition } from './store';

class NotOpened extends ApiError {
  constructor() {
    super(409, 'not_opened', msg('Open the lecture before saving a position in it.'));
  }
}

export const savePosition = handle(learningApi.savePosition, async ({ user, input, now }) => {
  // Capped at now, or a device whose clock is ahead would block every other device's updates.
  const at = Math.min(input.at ?? now, now);
  const isSaved = await transact([setPosition(user.id, input.id, Math.floor(input.seconds), at)]);
  if (!isSaved && !(await findViewing(user.id, input.id))) throw new NotOpened();
  return {};
});
