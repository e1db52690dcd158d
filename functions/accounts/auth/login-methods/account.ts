import { RECENT_LOGIN_WINDOW, type LoginOptions } from '#shared/accounts/auth/login-methods';
import type { Provider } from '#shared/accounts/auth/providers';
import type { SmsConfig } from '#shared/config';
import { msg } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import type { Caller } from '../../../platform/caller';
import { ApiError, NotFound } from '../../../platform/errors';
import { now, setting } from '../../../platform/runtime';
import { findProfile, providersOf } from '../../account';

export async function loadAccount(userId: string) {
  const profile = await findProfile(userId);
  if (!profile) throw new NotFound('Your profile');
  return { ...profile, providers: providersOf(profile) };
}

export type Account = Awaited<ReturnType<typeof loadAccount>>;

export const loginOptions = (): LoginOptions => ({
  canMail: !!setting('MAIL_FROM'),
  dialCodes: (JSON.parse(setting('SMS')) as SmsConfig | null)?.dialCodes ?? [],
  providers: JSON.parse(setting('PROVIDERS')) as Provider[],
});

export function requireFreshLogin({ login }: Caller) {
  if (login.authTime * SECOND + RECENT_LOGIN_WINDOW < now())
    throw new ApiError(403, 'login_again', msg('Please log in again first.'));
}
