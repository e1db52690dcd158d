import { needsAuthenticator } from '#shared/accounts/roles';
import { authApi } from '#shared/api/auth';
import { HOUR } from '#shared/time';
import { findProfile } from '../account';
import { audit } from '../platform/audit';
import { type Caller, confirmSession } from '../platform/caller';
import { ApiError } from '../platform/errors';
import { handle } from '../platform/http/handle';
import { type Limit, spend } from '../platform/limits';
import { setting } from '../platform/runtime';
import { transact } from '../platform/table';
import { findAuthenticator, putAuthenticator, spendStep } from './authenticator-store';

// It is ours and not Cognito's, whose MFA cannot be asked of a role, or of a login by SMS or through a provider.

const TRIES: Limit = { name: 'authenticator', max: 10, window: HOUR };

const wrongCode = () =>
  new ApiError(400, 'wrong_code', 'That code is wrong or has been used. Wait for the next one.');

function requireNeed({ heldRoles }: Caller) {
  if (!needsAuthenticator(heldRoles))
    throw new ApiError(409, 'not_needed', 'Your account needs no authenticator.');
}

/** Until a first code has been accepted, whoever logs in can set the authenticator up. */
export const openAuthenticator = handle(authApi.openAuthenticator, async ({ user }) => {
  requireNeed(user);
  const [stored, profile] = await Promise.all([findAuthenticator(user.id), findProfile(user.id)]);
  if (stored?.lastStep) return {};
  const { Secret, TOTP } = await import('otpauth');
  // The same one each time, since a phone may reload this page while its owner is in the other app.
  const secret = stored?.secret ?? new Secret().base32;
  if (!stored) await transact([putAuthenticator(user.id, { secret })]);
  const label = profile?.email ?? profile?.phone ?? profile?.name;
  return { setUp: { secret, uri: new TOTP({ issuer: setting('BRAND_NAME'), label, secret }).toString() } };
});

export const confirmWithCode = handle(authApi.confirmWithCode, async ({ user, input, now }) => {
  requireNeed(user);
  const [stored] = await Promise.all([findAuthenticator(user.id), transact([spend(TRIES, user.id)])]);
  const { TOTP } = await import('otpauth');
  const totp = stored && new TOTP({ secret: stored.secret });
  const drift = totp?.validate({ token: input.code, timestamp: now, window: 1 });
  if (!totp || typeof drift !== 'number') throw wrongCode();
  await transact([
    spendStep(user.id, stored.secret, totp.counter({ timestamp: now }) + drift, wrongCode()),
    confirmSession(user.login),
    ...(stored.lastStep ? [] : [audit({ actor: user.id, action: 'authenticator.setUp', subject: user.id })]),
  ]);
  return {};
});
