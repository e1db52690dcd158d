import pMap from 'p-map';
import { findProfile } from '../../accounts/account';
import { now } from '../../platform/runtime';
import { shortHash } from '../../platform/short-hash';
import { stableJson, type Write } from '../../platform/table';
import { claimInvitations } from './claim';
import {
  contactKeysOf,
  type Contacts,
  findInvitations,
  findOwners,
  type Invitation,
  isWaiting,
  needsMail,
  removeInvitation,
  saveInvitation,
} from './invitations';
import { endOf, type Grant, lastDayNumber } from './model';
import { loadHoldings, saveEntitlement } from './store';

/** One person, who has at least one contact, and what they are to be given. */
export interface Admission extends Contacts {
  name?: string;
  grant: Grant;
  /** The end was worked out from today's date, so a later run that gives another is no change. */
  isEndImplied?: boolean;
  /** Queue an e-mail, unless they have had one. */
  invite?: boolean;
}

export interface PlannedAdmission {
  outcome: 'added' | 'updated' | 'unchanged';
  invitation: Invitation;
  /** The writes queue its e-mail. */
  isInvited?: boolean;
  writes: Write[];
}

/** The writes that bring a claimed row's entitlement into line with it, if it is not. */
async function updateClaimed(
  { id, until, batch, contactKeys }: Invitation,
  userId: string,
  isNewEnd: boolean,
) {
  const holdings = await loadHoldings(userId);
  const held = holdings.entitlements.find((each) => each.id === id);
  if (!held) return [];
  const movesEnd = isNewEnd && lastDayNumber(endOf(held)) !== lastDayNumber(until);
  const changed = {
    ...held,
    ...(movesEnd && { until, withdrawn: undefined }),
    batch,
    contactKeys: [...new Set([...(held.contactKeys ?? []), ...contactKeys])],
  };
  return stableJson(changed) === stableJson(held) ? [] : saveEntitlement(holdings, changed);
}

/** Two students may share a parent's number. It then belongs to the first, and the second is known by e-mail alone. */
function isAnothers(found: Invitation | undefined, { name, email }: Admission) {
  if (!found || !email || found.contactKeys.includes(contactKeysOf({ email })[0] ?? '')) return false;
  if (name && found.name) return name.toLowerCase() !== found.name.toLowerCase();
  return found.contactKeys.length > 1;
}

const shownFields = ({ name, email, phone, batch, until, isWithdrawn }: Invitation) =>
  stableJson([name, email, phone, batch, until, isWithdrawn]);

/** The invitation as its row would have it. A corrected contact replaces the wrong one, whose owner could otherwise claim it. */
function restate(admission: Admission, stored: (Invitation | undefined)[], before?: Invitation) {
  const { name, grant, isEndImplied } = admission;
  const email = admission.email ?? before?.email;
  const phone = (isAnothers(stored.at(-1), admission) ? undefined : admission.phone) ?? before?.phone;
  const free = contactKeysOf(admission).filter((_, at) => !stored[at]);
  const current = contactKeysOf({ email, phone });
  const kept = before?.contactKeys.filter((key) => before.claimedBy || current.includes(key)) ?? [];
  const statedUntil = isEndImplied ? before?.statedUntil : grant.until;
  const isNewEnd = !before || statedUntil !== before.statedUntil;
  const invitation: Invitation = {
    createdAt: now(),
    revision: 0,
    stated: '',
    ...before,
    ...grant,
    ...(isNewEnd ? { isWithdrawn: undefined } : { until: before.until }),
    ...(email !== before?.email && { sentAt: undefined }),
    name: name ?? before?.name,
    batch: grant.batch ?? before?.batch,
    email,
    phone,
    contactKeys: [...kept, ...free],
    statedUntil,
  };
  return { invitation, isNewEnd };
}

async function planAdmission(
  admission: Admission,
  stored: (Invitation | undefined)[],
): Promise<PlannedAdmission> {
  const { name, email, phone, grant, isEndImplied, invite } = admission;
  const before = stored.find((found) => found && !isAnothers(found, admission));
  const stated = shortHash(stableJson([name, email, phone, grant.batch, isEndImplied || grant.until]));
  const isSameRow = before?.stated === stated;
  const { invitation: restated, isNewEnd } = isSameRow
    ? { invitation: before, isNewEnd: false }
    : restate(admission, stored, before);
  const isInvited = !!invite && needsMail(restated);
  if (isSameRow && !isInvited) return { outcome: 'unchanged', invitation: before, writes: [] };

  const invitation = { ...restated, stated, ...(isInvited && { isQueued: true as const }) };
  const dropped = before?.contactKeys.filter((key) => !invitation.contactKeys.includes(key)) ?? [];
  const held = before?.claimedBy ? await updateClaimed(invitation, before.claimedBy, isNewEnd) : [];
  const writes = [
    ...saveInvitation(invitation),
    ...removeInvitation({ id: grant.id, contactKeys: dropped }),
    ...held,
  ];
  if (!before) return { outcome: 'added', invitation, isInvited, writes };
  const isUpdated = before.claimedBy ? held.length > 0 : shownFields(invitation) !== shownFields(before);
  return { outcome: isUpdated ? 'updated' : 'unchanged', invitation, isInvited, writes };
}

/**
 * Plans each admission with one batch of reads, and writes nothing. No two may share a contact and a grant. Commit
 * each one's `writes` together, and then call `claimForOwners`.
 */
export async function planAdmissions(admissions: Admission[]) {
  const wanted = admissions.map((each) =>
    contactKeysOf(each).map((contactKey) => ({ contactKey, grantId: each.grant.id })),
  );
  const found = await findInvitations(wanted.flat());
  const stored = wanted.map(({ length }) => found.splice(0, length));
  return pMap(admissions, (admission, at) => planAdmission(admission, stored[at] ?? []), { concurrency: 10 });
}

/** Gives committed invitations at once to those who already have an account. */
export async function claimForOwners(invitations: Invitation[]) {
  const owners = await findOwners(invitations.filter(isWaiting).flatMap(({ contactKeys }) => contactKeys));
  async function claimFor(userId: string | undefined) {
    const profile = userId && (await findProfile(userId));
    if (profile) await claimInvitations(profile);
  }
  await pMap(new Set(owners), claimFor, { concurrency: 10 });
}
