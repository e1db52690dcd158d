import { classesApi } from '#shared/teaching/classes/api';
import { isJoinable, JOIN_LEAD } from '#shared/teaching/classes/rules';
import { msg, phrase } from '#shared/text/messages';
import { MINUTE } from '#shared/time';
import { ApiError, Busy, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { listMemberships, markPresent, memberUntil } from '../batches';
import { findClass } from './store';

export const joinClass = handle(classesApi.joinClass, async ({ user, input: { id, classId }, now }) => {
  if (!user.batches?.[id])
    throw new ApiError(403, 'not_a_member', msg('This class is for the members of its batch.'));
  if (memberUntil(user, id) <= now)
    throw new ApiError(403, 'membership_ended', msg('Your access has ended. Renew it to join classes.'));
  const live = await findClass(id, classId);
  if (!live) throw new NotFound('That class');
  if (live.isCancelled) throw new ApiError(409, 'class_cancelled', msg('This class has been cancelled.'));
  if (!isJoinable(live, now))
    throw now < live.startsAt
      ? new ApiError(
          409,
          'class_not_open',
          phrase('You can join from {minutes} minutes before the start.', { minutes: JOIN_LEAD / MINUTE }),
        )
      : new ApiError(409, 'class_over', msg('This class is over.'));

  const isMarked = await transact(markPresent(user.id, id, classId, now));
  // A new member reaches the roster a moment after joining the batch, and would be left absent.
  if (
    !isMarked &&
    !(await listMemberships(user.id)).some((each) => each.groupId === id && each.attended?.has(classId))
  )
    throw new Busy();
  return { link: live.link };
});
