import { endPhrase } from '#shared/commerce/products/validity';
import { planTitle } from '#shared/discovery/site/words';
import { phrase } from '#shared/text/messages';
import { notify } from '../../community/notifications';
import { findWords } from '../../platform/brand';
import { now } from '../../platform/runtime';
import { retryOnStaleRead, transact } from '../../platform/table';
import { findProduct } from '../products';
import {
  contactKeysOf,
  type Contacts,
  findInvitations,
  findUnderContact,
  type Invitation,
  isWaiting,
  putOwner,
  saveInvitation,
} from './invitations';
import { endOf, type Entitlement, type Grant } from './model';
import { type Holdings, loadHoldings, saveEntitlement } from './store';

export const MY_COURSES_PATH = '/my-courses';

/** With any course that its bundle has gained since. */
export async function toEntitlement(userId: string, grant: Grant): Promise<Entitlement> {
  const { id, source, productId, productName, isFuel, until, batch, changeIds } = grant;
  const current = grant.courseIds.length > 0 ? await findProduct(productId) : undefined;
  const courseIds = [...new Set([...grant.courseIds, ...(current?.courseIds ?? [])])];
  return {
    id,
    source,
    productId,
    productName,
    courseIds,
    isFuel,
    until,
    batch,
    changeIds,
    userId,
    grantedAt: now(),
    from: now(),
  };
}

/** The writes that give a student access for which they did not pay here, and tell them. */
export async function giveAccess(holdings: Holdings, given: Entitlement) {
  const { userId, productId, productName, isFuel, until } = given;
  const notice = {
    kind: 'access',
    title: phrase('You have {name}', {
      name: isFuel ? planTitle(productName, await findWords()) : productName,
    }),
    body: phrase('It is yours {end}.', { end: endPhrase(until) }),
    path: isFuel ? '/fuel' : MY_COURSES_PATH,
  } as const;
  return [
    ...(await saveEntitlement(holdings, given)),
    ...(productId && until > now() ? notify(userId, notice) : []),
  ];
}

/** The writes that turn an invitation into this student's entitlement. Of two for one grant, the longer stands. */
async function prepareClaim(userId: string, invitation: Invitation) {
  const holdings = await loadHoldings(userId);
  const held = holdings.entitlements.find(({ id }) => id === invitation.id);
  const contactKeys = [...new Set([...(held?.contactKeys ?? []), ...invitation.contactKeys])];
  const given = { ...(await toEntitlement(userId, invitation)), contactKeys };
  return [
    ...saveInvitation({ ...invitation, claimedBy: userId }),
    ...(await (held && endOf(held) >= given.until
      ? saveEntitlement(holdings, { ...held, contactKeys })
      : giveAccess(holdings, given))),
  ];
}

/**
 * Gives a student what waits for their verified contacts. This records the owner and then looks for invitations, and
 * `admit` does the reverse, so at least one of two that run together sees the other. Returns whether there was any.
 */
export async function claimInvitations(profile: Contacts & { id: string }) {
  let hasClaimed = false;
  for (const contactKey of contactKeysOf(profile)) {
    const known = await findUnderContact(contactKey);
    if (known.ownerId !== profile.id) await transact([putOwner(contactKey, profile.id)]);
    const { invitations } = known.ownerId === profile.id ? known : await findUnderContact(contactKey);
    for (const { id: grantId } of invitations.filter(isWaiting)) {
      await retryOnStaleRead(async () => {
        const [invitation] = await findInvitations([{ contactKey, grantId }]);
        if (invitation && isWaiting(invitation)) await transact(await prepareClaim(profile.id, invitation));
      });
      hasClaimed = true;
    }
  }
  return hasClaimed;
}
