/** What staff do to access that has been given. Each row remembers its latest changes, so that none is made twice. */
import type { AccessChange } from '#shared/accounts/people/students-api';
import { byKind } from '#shared/by-kind';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { groupBy } from '#shared/group-by';
import { DAY } from '#shared/time';
import { now } from '../../platform/runtime';
import { retryOnStaleRead, transact } from '../../platform/table';
import { claimForOwners } from './admit';
import { findInvitations, type Invitation, needsMail, removeInvitation, saveInvitation } from './invitations';
import type { Entitlement, Grant } from './model';
import { listEntitlements, loadHoldings, saveEntitlement } from './store';

const REMEMBERED_CHANGES = 5;

interface Request {
  changeId: string;
  change: AccessChange;
}

const hasHad = ({ changeIds }: Grant, { changeId }: Request) => !!changeIds?.includes(changeId);

const remember = ({ changeIds = [] }: Grant, { changeId }: Request) => ({
  changeIds: [...changeIds, changeId].slice(-REMEMBERED_CHANGES),
});

/** The grant's new end, if the change gives it one. Only the last of a student's renewals is made longer. */
function newEnd({ until, productId, isFuel }: Grant, change: AccessChange, isLast = true) {
  let end = until;
  if (change.kind === 'extend' && isLast) end = Math.min(FOR_LIFE, until + change.days * DAY);
  if (change.kind === 'setEnd' && (isLast || until > change.until)) end = change.until;
  return productId && end !== until && !(isFuel && end >= FOR_LIFE) ? end : undefined;
}

function changeInvitation(invitation: Invitation, change: AccessChange) {
  const { isWithdrawn } = invitation;
  const until = isWithdrawn ? undefined : newEnd(invitation, change);
  const moveEnd = () => until !== undefined && { until };
  return byKind(change, {
    extend: moveEnd,
    setEnd: moveEnd,
    withdraw: () => !isWithdrawn && ({ isWithdrawn: true, isQueued: undefined } as const),
    restore: () => !!isWithdrawn && { isWithdrawn: undefined },
    invite: () => needsMail(invitation) && ({ isQueued: true } as const),
    erase: () => false as const,
  });
}

function changeEntitlement(held: Entitlement, change: AccessChange, isLast: boolean) {
  const { withdrawn, source, from, length } = held;
  const until = withdrawn ? undefined : newEnd(held, change, isLast);
  const moveEnd = () =>
    until !== undefined && {
      until,
      length: length === undefined || until >= FOR_LIFE ? undefined : Math.max(0, until - from),
    };
  return byKind(change, {
    extend: moveEnd,
    setEnd: moveEnd,
    withdraw: () => !withdrawn && held.until > now() && { withdrawn: { at: now(), by: 'staff' as const } },
    // A seat that was taken back may be someone else's by now, or its sale cancelled.
    restore: () => withdrawn?.by === 'staff' && source !== 'seat' && { withdrawn: undefined },
    invite: () => false as const,
    erase: () => false as const,
  });
}

/** Changes those of a student's entitlements that are chosen. Returns whether the change applied to any. */
export async function changeHeld(userId: string, isChosen: (grant: Grant) => boolean, request: Request) {
  const chosen = (await listEntitlements(userId)).filter(isChosen);
  let hasChanged = chosen.some((each) => hasHad(each, request));
  for (const own of groupBy(chosen, ({ productId }) => productId).values()) {
    const last = own
      .filter(({ withdrawn }) => !withdrawn)
      .toSorted((a, b) => a.until - b.until)
      .at(-1);
    for (const { id } of own)
      await retryOnStaleRead(async () => {
        const holdings = await loadHoldings(userId);
        const held = holdings.entitlements.find((each) => each.id === id);
        const changes =
          held && !hasHad(held, request) && changeEntitlement(held, request.change, id === last?.id);
        if (!changes) return;
        await transact(await saveEntitlement(holdings, { ...held, ...changes, ...remember(held, request) }));
        hasChanged = true;
      });
  }
  return hasChanged;
}

/** Changes an invitation, or what it has become if it was claimed meanwhile. Returns whether the change applied. */
export const changeWaiting = ({ contactKey, id }: { contactKey: string; id: string }, request: Request) =>
  retryOnStaleRead(async () => {
    const [invitation] = await findInvitations([{ contactKey, grantId: id }]);
    if (!invitation) return false;
    if (invitation.claimedBy) return changeHeld(invitation.claimedBy, (held) => held.id === id, request);
    if (request.change.kind === 'erase') return transact(removeInvitation(invitation));
    if (hasHad(invitation, request)) return true;
    const changes = changeInvitation(invitation, request.change);
    if (!changes) return false;
    const changed = { ...invitation, ...changes, ...remember(invitation, request) };
    await transact(saveInvitation(changed));
    if (request.change.kind === 'restore') await claimForOwners([changed]);
    return true;
  });
