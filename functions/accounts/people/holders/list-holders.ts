import { type HolderRow, studentsApi } from '#shared/accounts/people/students-api';
import {
  contactKeysOf,
  endOf,
  type Entitlement,
  findHolders,
  findUnderContact,
  findWaiting,
  type Invitation,
  listEntitlements,
} from '../../../commerce/entitlements';
import { listOffers } from '../../../commerce/products';
import { handle } from '../../../platform/http/handle';
import { findProfiles } from '../../account';
import { listGivable } from '../givable';
import { parseContact } from '../parse-contact';
import { listBatchLabels } from '../store';
import { canInvite } from './start-invitations';

const waitingRow = (invitation: Invitation): HolderRow => ({
  ...invitation,
  contactKey: invitation.contactKeys[0],
  withdrawnBy: invitation.isWithdrawn && 'staff',
  invitation: invitation.isQueued ? 'queued' : invitation.sentAt ? 'sent' : undefined,
});

async function claimedRows(entitlements: Entitlement[]): Promise<HolderRow[]> {
  const profiles = await findProfiles(entitlements.map(({ userId }) => userId));
  return entitlements.map((each, at) => {
    const { name, email, phone } = profiles[at] ?? {};
    return { ...each, name, email, phone, until: endOf(each), withdrawnBy: each.withdrawn?.by };
  });
}

export const getChoices = handle(studentsApi.getChoices, async ({ now }) => {
  const [products, batches, offers] = await Promise.all([listGivable(), listBatchLabels(), listOffers(now)]);
  return { products, batches, inUse: batches.length + offers.length > 0, canInvite: canInvite() };
});

export const listHolders = handle(
  studentsApi.listHolders,
  async ({ input: { productId = '', state, ...page } }) => {
    if (state === 'waiting') {
      const { items, cursor } = await findWaiting(productId, page);
      return { items: items.map(waitingRow), cursor };
    }
    const { items, cursor } = await findHolders(productId, page);
    return { items: await claimedRows(items), cursor };
  },
);

export const findByContact = handle(studentsApi.findByContact, async ({ input }) => {
  const [contactKey] = contactKeysOf({ email: parseContact(input.q) });
  if (!contactKey) return { items: [] };
  const { ownerId, invitations } = await findUnderContact(contactKey);
  const held = ownerId ? await claimedRows(await listEntitlements(ownerId)) : [];
  return { items: [...invitations.filter(({ claimedBy }) => !claimedBy).map(waitingRow), ...held] };
});

export const listHeld = handle(studentsApi.listHeld, async ({ input }) => ({
  items: await claimedRows((await listEntitlements(input.userId)).filter(({ productId }) => productId)),
}));
