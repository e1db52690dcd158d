import type { Me } from '#shared/accounts/auth/api';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import { SECOND } from '#shared/time';
import { getCoinBalance } from '../../commerce/coins';
import { withPlanName } from '../../commerce/plans';
import type { Caller } from '../../platform/caller';
import { SessionEnded } from '../../platform/errors';
import { setting } from '../../platform/runtime';
import { watermarkOf } from '../../platform/watermark';
import { findProfile, providersOf } from '../account';
import { createAccountProfile } from './create-account-profile';

/** Cognito confirms a user even when the trigger that creates their profile fails. */
async function createMissingProfile(userId: string) {
  const { findPoolUser } = await import('./pool');
  const user = await findPoolUser({ UserPoolId: setting('USER_POOL_ID'), Username: userId });
  if (!user) throw new SessionEnded();
  return createAccountProfile(user.attributes);
}

export async function describeMe(
  { id, login, roles, heldRoles, fuel, courses, batches }: Caller,
  now: number,
): Promise<Me> {
  const [profile, coins, running] = await Promise.all([
    findProfile(id),
    getCoinBalance(id),
    isFuelActive(fuel, now) ? withPlanName(fuel) : null,
  ]);
  const { lacksPassword, ...person } = profile ?? (await createMissingProfile(id));
  return {
    ...person,
    providers: providersOf(person),
    loggedInAt: login.authTime * SECOND,
    hasPassword: !lacksPassword,
    roles: heldRoles,
    needsCode: roles.length < heldRoles.length,
    coins,
    fuel: running,
    courses,
    batchIds: batches && Object.keys(batches),
    watermark: watermarkOf(id),
  };
}
