import { authApi } from '#shared/accounts/auth/api';
import { handle } from '../../platform/http/handle';
import { isContested } from './store';

export const checkPassword = handle(authApi.checkPassword, async ({ input }) => ({
  isDiscarded: await isContested(input.email),
}));
