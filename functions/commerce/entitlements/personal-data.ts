import { findProfile } from '../../accounts/account';
import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { contactKeysOf, findUnderContact, removeInvitation, removeOwner } from './invitations';
import { listEntitlements } from './store';

export const entitlementsData: PersonalData = {
  own: { entitlement: ['source', 'productName', 'courseIds', 'from', 'until', 'withdrawn', 'batch'] },
  // Staff erase an invitation that nobody has claimed.
  elsewhere: ['invitation', 'contactOwner'],
  impersonal: ['seatPool', 'seat'],
  async erase(userId) {
    for (const { id, contactKeys } of await listEntitlements(userId))
      if (contactKeys) await transact(removeInvitation({ id, contactKeys }));
    for (const contactKey of contactKeysOf((await findProfile(userId)) ?? {})) {
      const { invitations } = await findUnderContact(contactKey);
      for (const invitation of invitations) await transact(removeInvitation(invitation));
      await transact([removeOwner(contactKey)]);
    }
  },
};
