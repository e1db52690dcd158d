import { authApi } from '#shared/accounts/auth/api';
import { releaseSession } from '../../platform/caller';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';

export const endSession = handle(authApi.endSession, async ({ user }) => {
  await transact([releaseSession(user.login)]);
  return {};
});
