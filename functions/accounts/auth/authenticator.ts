import { authApi } from '#shared/accounts/auth/api';
import { needsAuthenticator } from '#shared/accounts/roles';
import { msg } from '#shared/text/messages';
import { HOUR } from '#shared/time';
import { audit } from '../../platform/audit';
import { findBrandName } from '../../platform/brand';
import { type Caller, confirmSession } from '../../platform/caller';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { findProfile } from '../account';
import { encryptSecret, readTotpSecret } from './authenticator-key';
import {
  type Authenticator,
  beginAuthenticatorSetUp,
  findAuthenticator,
  consumeTimeStep,
} from './authenticator-store';
import { hashSetUpCode } from './set-up-code';

// We check TOTP ourselves: Cognito's MFA cannot be required per role, or for SMS or social logins.

const ATTEMPT_LIMIT: RateLimit = { name: 'authenticator', max: 10, window: HOUR };

const wrongCode = () =>
  new ApiError(400, 'wrong_code', msg('That code is wrong or has been used. Wait for the next one.'));

function requireAuthenticatorRole({ heldRoles }: Caller) {
  if (!needsAuthenticator(heldRoles))
    throw new ApiError(409, 'not_needed', msg('Your account needs no authenticator.'));
}

const wrongSetUpCode = () =>
  new ApiError(
    400,
    'wrong_code',
    msg('That set-up code is wrong or has run out. Ask an admin for a new one.'),
  );

/** A stolen password alone must not be enough to set an authenticator up. */
const maySetUp = ({ login }: Caller, stored: Authenticator | undefined, now: number) =>
  stored?.setUpSessionId === login.sessionId && now < (stored.setUpUntil ?? 0);

export const openAuthenticator = handle(authApi.openAuthenticator, async ({ user, input, now }) => {
  requireAuthenticatorRole(user);
  const [stored, profile] = await Promise.all([findAuthenticator(user.id), findProfile(user.id)]);
  if (stored?.lastStep) return {};
  const { Secret, TOTP } = await import('otpauth');
  // Reuse the secret within a session: a phone may reload the page while the authenticator app is open.
  let secret = maySetUp(user, stored, now) ? await readTotpSecret(stored) : undefined;
  if (!secret) {
    if (!input.setUpCode) return { needsSetUpCode: true };
    await transact([consumeRateLimit(ATTEMPT_LIMIT, user.id)]);
    const hash = hashSetUpCode(input.setUpCode);
    if (hash !== stored?.setUpCodeHash || now >= (stored.setUpUntil ?? 0)) throw wrongSetUpCode();
    secret = new Secret().base32;
    await transact([
      beginAuthenticatorSetUp(user.id, hash, user.login.sessionId, await encryptSecret(secret)),
    ]);
  }
  const label = profile?.email ?? profile?.phone ?? profile?.name;
  return { setUp: { secret, uri: new TOTP({ issuer: await findBrandName(), label, secret }).toString() } };
});

export const confirmWithCode = handle(authApi.confirmWithCode, async ({ user, input, now }) => {
  requireAuthenticatorRole(user);
  const [stored] = await Promise.all([
    findAuthenticator(user.id),
    transact([consumeRateLimit(ATTEMPT_LIMIT, user.id)]),
  ]);
  const secret = (stored?.lastStep || maySetUp(user, stored, now)) && (await readTotpSecret(stored));
  if (!stored || !secret) throw wrongCode();
  const { TOTP } = await import('otpauth');
  const totp = new TOTP({ secret });
  const drift = totp.validate({ token: input.code, timestamp: now, window: 1 });
  if (drift === null) throw wrongCode();
  const sealed = stored.sealedSecret ?? (await encryptSecret(secret));
  await transact([
    consumeTimeStep(user.id, stored, sealed, totp.counter({ timestamp: now }) + drift, wrongCode()),
    confirmSession(user.login),
    ...(stored.lastStep ? [] : [audit({ actor: user.id, action: 'authenticator.setUp', subject: user.id })]),
  ]);
  return {};
});
