import { authApi } from '#shared/accounts/auth/api';
import { removeSubscription } from '../../community/notifications';
import { releaseSession } from '../../platform/caller';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';

export const endSession = handle(authApi.endSession, async ({ user }) => {
  await transact([releaseSession(user.login), removeSubscription(user.id)]);
  return {};
});
