import { findPoolUser, hasAuthenticator, newSetUpCode } from '#functions/accounts/auth/index';
import { audit } from '#functions/platform/audit';
import { revokeAllLogins, findAccessOf, listStaffIds, setRoles } from '#functions/platform/caller';
import { invalidate } from '#functions/platform/invalidations/index';
import { now, setting } from '#functions/platform/runtime';
import { transact } from '#functions/platform/table/index';
import { OperatorError } from '#infra/operator-error';
import { needsAuthenticator, type Role, ROLES, SET_UP_CODE_DAYS } from '#shared/accounts/roles';
import { normalizeEmail } from '#shared/accounts/validation';
import { connect, type Target } from '../connect';

export interface GrantFlags extends Target {
  revoke?: boolean;
  resetAuthenticator?: boolean;
}

async function grant(
  contact: string,
  named: Role[],
  { revoke, resetAuthenticator }: GrantFlags,
  url: string,
) {
  const user = await findPoolUser({
    UserPoolId: setting('USER_POOL_ID'),
    Username: normalizeEmail(contact),
  });
  if (!user?.isConfirmed)
    throw new OperatorError(`Nobody has confirmed an account as ${contact}. Sign up at ${url} first.`);
  const others = (await listStaffIds()).filter((id) => id !== user.id);
  const accessOf = await findAccessOf([user.id, ...others], { consistent: true });
  const held = accessOf(user.id).roles;
  const roles = ROLES.filter((role) => (named.includes(role) ? !revoke : held.includes(role)));
  const anotherAdmin = others
    .map(accessOf)
    .some((other) => other.roles.includes('admin') && !other.suspended);
  if (held.includes('admin') && !roles.includes('admin') && !anotherAdmin)
    throw new OperatorError(`${contact} is the last admin. Make another one first.`);

  const entry = { actor: 'cli', subject: user.id };
  const listed = roles.join(', ') || 'none';
  if (named.length > 0)
    await transact([
      setRoles(user.id, roles),
      invalidate(user.id, 'me'),
      audit({ ...entry, action: 'person.setRoles', reason: `Roles now: ${listed}` }),
    ]);
  const { code, write } = newSetUpCode(user.id);
  const isFirstSetUp = named.length > 0 && needsAuthenticator(roles) && !(await hasAuthenticator(user.id));
  if (isFirstSetUp) await transact([write]);
  if (resetAuthenticator)
    await transact([
      write,
      revokeAllLogins(user.id, now(), 'authenticatorReset'),
      audit({ ...entry, action: 'authenticator.reset' }),
    ]);

  console.log(`Roles of ${contact}: ${listed}`);
  if (isFirstSetUp || (resetAuthenticator && needsAuthenticator(roles))) {
    console.log(`Set-up code: ${code}`);
    console.log(`With it they set up an authenticator app at ${url}/staff, within ${SET_UP_CODE_DAYS} days.`);
  }
}

export async function runGrant(contact: string, roles: Role[], flags: GrantFlags) {
  const { runtime, url } = await connect(flags);
  await runtime.run(() => grant(contact, roles, flags, url));
}
