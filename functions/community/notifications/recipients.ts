import { findProfiles } from '../../accounts/account';
import { findAccessRecords } from '../../platform/caller';
import { findSuppressed } from '../../platform/mail-suppression';
import { setting } from '../../platform/runtime';
import { findChoicesOf, findSubscriptions, type Subscription } from './channel-store';

/** A student, with the channels on which they can and want to be reached. */
export interface Recipient {
  userId: string;
  language?: string;
  acceptsMarketing: boolean;
  email?: string;
  subscription?: Subscription;
}

/** Leaves out the accounts that have been erased. */
export async function findRecipients(userIds: string[]): Promise<Recipient[]> {
  const [profiles, access, choices, subscriptions] = await Promise.all([
    findProfiles(userIds),
    findAccessRecords(userIds),
    findChoicesOf(userIds),
    findSubscriptions(userIds),
  ]);
  const addresses = profiles.map((profile, at) =>
    setting('MAIL_FROM') && !choices[at]?.isMailOff && !access[at]?.suspended ? profile?.email : undefined,
  );
  const suppressed = await findSuppressed(addresses.filter((address) => address !== undefined));
  return userIds.flatMap((userId, at) => {
    if (!profiles[at]) return [];
    const email = addresses[at];
    const subscription = subscriptions[at];
    return {
      userId,
      language: profiles[at].language,
      acceptsMarketing: !!choices[at]?.marketingAgreedAt,
      email: email && !suppressed.has(email) ? email : undefined,
      subscription: subscription?.sessionId === access[at]?.sessionId ? subscription : undefined,
    };
  });
}
