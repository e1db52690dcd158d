import { Secret, TOTP } from 'otpauth';
import { encryptSecret, readTotpSecret } from '#functions/accounts/auth/authenticator-key';
import { findAuthenticator, putAuthenticator } from '#functions/accounts/auth/authenticator-store';
import { now } from '#functions/platform/runtime';
import { transact } from '#functions/platform/table/index';

/** The code that this user's authenticator app would show by the academy's clock, from the moment that it can be scanned. */
export async function findCurrentCode(userId: string) {
  const secret = await readTotpSecret(await findAuthenticator(userId));
  return secret && new TOTP({ secret }).generate({ timestamp: now() });
}

/** As `findCurrentCode`, but sets an authenticator up if the user has none. */
export async function currentCodeOf(userId: string) {
  if (!(await findAuthenticator(userId)))
    await transact([
      putAuthenticator(userId, { sealedSecret: await encryptSecret(new Secret().base32), lastStep: 1 }),
    ]);
  return findCurrentCode(userId);
}
