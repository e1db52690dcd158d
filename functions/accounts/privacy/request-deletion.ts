import { privacyApi } from '#shared/accounts/privacy/api';
import { GRACE_DAYS } from '#shared/accounts/privacy/deletion';
import { msg, phrase } from '#shared/text/messages';
import { DAY } from '#shared/time';
import { revokeAllLogins } from '../../platform/caller';
import { ApiError, InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { invalidate } from '../../platform/invalidations';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { putDeletion } from '../account';

class StillAdmin extends ApiError {
  constructor() {
    super(
      409,
      'still_admin',
      msg('Ask another admin to withdraw your role first, so that the academy is never left without one.'),
    );
  }
}

const deletionWarning = (eraseAt: number) => ({
  subject: msg('Your account will be deleted'),
  paragraphs: [
    phrase(
      'As you asked, we will erase your account on {at, date, day}. Your certificate links will then stop working.',
      { at: eraseAt },
    ),
    msg('To keep the account, log in before that day.'),
  ],
  link: { label: msg('Log in'), path: '/login' },
});

export const sendDeletionCode = handle(privacyApi.sendDeletionCode, async ({ user }) => {
  if (user.heldRoles.includes('admin')) throw new StillAdmin();
  return { sentTo: await (await import('../auth')).sendDeletionCode(user.id) };
});

export const requestDeletion = handle(
  privacyApi.requestDeletion,
  async ({ user, input: { code, ...input }, now }) => {
    if (input.reason === 'other' && !input.feedback)
      throw new InvalidInput(msg('feedback: Tell us your reason'));
    if (user.heldRoles.includes('admin')) throw new StillAdmin();
    const [userId, eraseAt] = [user.id, now + GRACE_DAYS * DAY];

    const { requireDeletionCode, revokeRefreshTokens } = await import('../auth');
    const codeWrites = await requireDeletionCode(userId, code);
    // Revoke first, because the caller can retry only while their session lasts.
    await revokeRefreshTokens({ UserPoolId: setting('USER_POOL_ID'), Username: userId });
    await transact([
      ...codeWrites,
      putDeletion({ userId, ...input, eraseAt }),
      revokeAllLogins(userId, now, 'deletionRequested'),
      enqueue('eraseAccount', { userId, eraseAt }, { at: eraseAt }),
      enqueue('mailStudent', { userId, letter: deletionWarning(eraseAt) }),
      invalidate(userId, 'me'),
    ]);
    return { eraseAt };
  },
);
