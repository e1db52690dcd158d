import { authApi } from '#shared/accounts/auth/api';
import { DELETION_CANCELLED } from '#shared/accounts/privacy/deletion';
import { msg } from '#shared/text/messages';
import { claimInvitations } from '../../commerce/entitlements';
import { notifyAndMail } from '../../community/notifications';
import { claimSession, loadCaller } from '../../platform/caller';
import { SessionEnded } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { invalidate } from '../../platform/invalidations';
import { transact } from '../../platform/table';
import { cancelDeletion, findDeletion } from '../account';
import { describeMe } from './describe-me';

const DELETION_CANCELLED_NOTICE = { kind: 'account', ...DELETION_CANCELLED, path: '/account' } as const;

export const startSession = handle(authApi.startSession, async ({ user, now }) => {
  const deletion = await findDeletion(user.id);
  if (deletion?.erasing) throw new SessionEnded();
  await transact([
    claimSession(user.login),
    cancelDeletion(user.id, deletion),
    ...(deletion ? notifyAndMail(user.id, DELETION_CANCELLED_NOTICE, msg('Your account')) : []),
    // The invalidation makes the displaced browser refetch, and so learn that its session has ended.
    invalidate(user.id, 'me'),
  ]);
  const me = await describeMe(user, now);
  const claimed = (await claimInvitations(me)) && (await describeMe(await loadCaller(user.login), now));
  return { ...(claimed || me), cancelledDeletion: !!deletion };
});
