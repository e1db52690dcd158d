import { normalizeEmail, normalizeName } from '#shared/accounts/validation';
import { claimInvitations } from '../../commerce/entitlements';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { createProfile, type Profile } from '../account';

/** Creates the profile of a confirmed Cognito user. Idempotent. */
export async function createAccountProfile(
  { sub, name = '', email, phone_number: phone }: Partial<Record<string, string>>,
  { isPasswordDiscarded = false } = {},
) {
  if (!sub) throw new Error('Cognito sent a user without an id.');
  const profile: Profile = {
    id: sub,
    name: normalizeName(name),
    email: email && normalizeEmail(email),
    phone,
    lacksPassword: !email || isPasswordDiscarded,
    createdAt: now(),
  };
  await transact([createProfile(profile)]);
  await claimInvitations(profile);
  return profile;
}
