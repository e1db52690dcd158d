import { authApi } from '#shared/accounts/auth/api';
import { handle } from '../../platform/http/handle';
import { describeMe } from './describe-me';

export const getMe = handle(authApi.getMe, ({ user, now }) => describeMe(user, now));
