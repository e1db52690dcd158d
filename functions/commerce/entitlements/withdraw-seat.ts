import { now } from '../../platform/runtime';
import { findInvitations, removeInvitation } from './invitations';
import type { Seat, SeatPool } from './seats';
import { loadHoldings, saveEntitlement } from './store';

/** The writes that end what a seat gave, claimed or not. */
export async function prepareSeatWithdrawal({ grant }: SeatPool, { userId, contactKey }: Seat) {
  const [invitation] = contactKey ? await findInvitations([{ contactKey, grantId: grant.id }]) : [];
  const holderId = userId ?? invitation?.claimedBy;
  const holdings = holderId ? await loadHoldings(holderId) : undefined;
  const held = holdings?.entitlements.find(({ id, withdrawn }) => id === grant.id && !withdrawn);
  return [
    ...(invitation ? removeInvitation(invitation) : []),
    ...(holdings && held
      ? await saveEntitlement(holdings, { ...held, withdrawn: { at: now(), by: 'staff' } })
      : []),
  ];
}
