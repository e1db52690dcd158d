import { authApi } from '#shared/accounts/auth/api';
import { msg } from '#shared/text/messages';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { changeProfile, findProfile } from '../account';
import { requireFreshLogin } from './login-methods/account';
import { clearContested } from './store';

export const addPassword = handle(authApi.addPassword, async ({ user, input }) => {
  const profile = await findProfile(user.id);
  if (!profile?.email || !profile.lacksPassword) {
    throw new ApiError(
      409,
      'not_addable',
      msg('A password can be added only to an account with an email and no password.'),
    );
  }
  requireFreshLogin(user);

  const { setPassword } = await import('./pool');
  await setPassword({ UserPoolId: setting('USER_POOL_ID'), Username: user.id }, input.password);
  await transact([changeProfile(user.id, { lacksPassword: false }), clearContested(profile.email)]);
  return {};
});
