import type { Profile } from '../accounts/account';
import { contactKeysOf, findOwners, putOwner } from '../commerce/entitlements';
import { transact } from '../platform/table';
import type { Migration } from './migration';

async function planOwners(profile: Profile) {
  const keys = contactKeysOf(profile);
  const owners = await findOwners(keys);
  const unowned = keys.filter((_, at) => !owners[at]);
  if (unowned.length === 0) return undefined;
  return () => Promise.all(unowned.map((key) => transact([putOwner(key, profile.id, { ifAbsent: true })])));
}

/** Until this has reached a student, what is imported for them waits for their next login. Fuel is stored as it was. */
export const contactOwners: Migration = {
  format: 4,
  description: 'Records which account has each e-mail address and number, for importing students',
  // They would take a course's order for Fuel, and open to subscribers a course that is outside Fuel.
  locksOutOlderReleases: true,
  concurrency: 10,
  plan: (item) => (item.type === 'profile' ? planOwners(item as unknown as Profile) : undefined),
};
