import pMap from 'p-map';
import { findProfile } from '../../accounts/account';
import { now } from '../../platform/runtime';
import { shortHash } from '../../platform/short-hash';
import { stableJson, type Write } from '../../platform/table';
import { claimInvitations, isWaiting } from './claim';
import {
  contactKeysOf,
  type Contacts,
  findInvitations,
  findOwners,
  type Invitation,
  saveInvitation,
} from './invitations';
import type { Grant } from './model';
import { loadHoldings, saveEntitlement } from './store';

/** One person, who has at least one contact, and what they are to be given. */
export interface Admission extends Contacts {
  name?: string;
  grant: Grant;
  /** The end was worked out from today's date, so a later run that gives another is no change. */
  isEndImplied?: boolean;
}

export interface PlannedAdmission {
  outcome: 'added' | 'updated' | 'unchanged';
  invitation: Invitation;
  writes: Write[];
}

async function updateClaimed(invitation: Invitation, userId: string, isNewEnd: boolean) {
  const holdings = await loadHoldings(userId);
  const held = holdings.entitlements.find(({ id }) => id === invitation.id);
  const { until, batch } = invitation;
  const dates = isNewEnd ? { until, withdrawn: undefined } : {};
  return held ? saveEntitlement(holdings, { ...held, ...dates, batch }) : [];
}

async function planAdmission(
  admission: Admission,
  stored: (Invitation | undefined)[],
): Promise<PlannedAdmission> {
  const { name, email, phone, grant, isEndImplied } = admission;
  const keys = contactKeysOf(admission);
  // Two students may share a parent's number. It then belongs to the first, and the second is known by e-mail alone.
  const isOthers = (found?: Invitation) =>
    !!found && !!email && found.contactKeys.length > 1 && !found.contactKeys.includes(keys[0] ?? '');
  const before = stored.find((found) => found && !isOthers(found));
  const stated = shortHash(stableJson([name, email, phone, grant.batch, isEndImplied || grant.until]));
  if (before?.stated === stated) return { outcome: 'unchanged', invitation: before, writes: [] };

  const free = keys.filter((_, at) => !stored[at]);
  const statedUntil = isEndImplied ? before?.statedUntil : grant.until;
  const isNewEnd = !before || statedUntil !== before.statedUntil;
  const invitation: Invitation = {
    createdAt: now(),
    revision: 0,
    ...before,
    ...grant,
    ...(isNewEnd ? { isWithdrawn: undefined } : { until: before.until }),
    name,
    email: email ?? before?.email,
    phone: isOthers(stored.at(-1)) ? undefined : (phone ?? before?.phone),
    contactKeys: [...(before?.contactKeys ?? []), ...free],
    stated,
    statedUntil,
  };
  const held = before?.claimedBy ? await updateClaimed(invitation, before.claimedBy, isNewEnd) : [];
  return {
    outcome: before ? 'updated' : 'added',
    invitation,
    writes: [...saveInvitation(invitation), ...held],
  };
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
