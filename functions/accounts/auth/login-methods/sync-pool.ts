import { setting } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { findProfile, providersOf } from '../../account';
import { isPlaceholder, placeholderAddress } from '../placeholder-address';
import { findPoolUser, removePhone, scramblePassword, setVerifiedContact, unlinkIdentity } from '../pool';
import { identityOf, removeIdentity } from '../provider-store';

/** Updates the Cognito user to match the profile, the source of truth. Safe to interrupt and retry. */
export async function syncPool(userId: string) {
  const user = { UserPoolId: setting('USER_POOL_ID'), Username: userId };
  // Read Cognito first, so that something added between the two reads is not removed as a leftover.
  const [held, profile] = [await findPoolUser(user), await findProfile(userId)];
  if (!held || !profile) return;
  const { email, phone_number: phone } = held.attributes;

  // Cognito would still accept the password with the phone number, and nobody could reset it.
  if (!profile.email && email && !isPlaceholder(email)) await scramblePassword(user);
  const wantedEmail = profile.email ?? ((email ?? !profile.phone) ? placeholderAddress(userId) : undefined);
  if (wantedEmail && wantedEmail !== email) await setVerifiedContact(user, 'email', wantedEmail);
  if (profile.phone && profile.phone !== phone) await setVerifiedContact(user, 'phone', profile.phone);
  if (!profile.phone && phone) await removePhone(user);

  for (const { providerName, userId: subject } of held.identities) {
    if (providersOf(profile).includes(providerName)) continue;
    await unlinkIdentity(user.UserPoolId, providerName, subject);
    await transact([removeIdentity(identityOf(providerName, subject), userId)]);
  }
}
