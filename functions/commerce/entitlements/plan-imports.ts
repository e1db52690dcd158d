import pMap from 'p-map';
import { findFuel } from '../../platform/caller';
import { now } from '../../platform/runtime';
import { type Admission, planAdmissions, type PlannedAdmission } from './admit';
import { contactKeysOf, findOwners } from './invitations';
import { endOf, lastDayNumber } from './model';
import { loadHoldings, saveEntitlement } from './store';

/** A second entitlement for what the student has bought would outlive a refund, so the row only sets the batch. */
async function planForAccount(
  plan: PlannedAdmission,
  userId: string,
  { isEndImplied }: Admission,
): Promise<PlannedAdmission> {
  const { productId, isFuel, until, batch } = plan.invitation;
  const neededUntil = isEndImplied ? now() : until;
  const covers = (end = 0) => lastDayNumber(end) >= lastDayNumber(neededUntil);
  const invitation = { ...plan.invitation, claimedBy: userId };
  const unchanged: PlannedAdmission = { outcome: 'unchanged', invitation, writes: [] };
  if (!productId) return batch ? plan : unchanged;
  if (isFuel) return !batch && covers((await findFuel(userId))?.expiresAt) ? unchanged : plan;

  const holdings = await loadHoldings(userId);
  const held = holdings.entitlements.findLast((each) => each.productId === productId && covers(endOf(each)));
  if (!held) return plan;
  if (!batch || batch === held.batch) return unchanged;
  return { outcome: 'updated', invitation, writes: await saveEntitlement(holdings, { ...held, batch }) };
}

/** Like `planAdmissions`, but adds nothing for a student who has an account and holds as much already. */
export async function planImports(admissions: Admission[]) {
  const keys = admissions.map(contactKeysOf);
  const found = await findOwners(keys.flat());
  const owners = keys.map(({ length }) => found.splice(0, length).find(Boolean));
  // Someone who has an account is told there, and needs no invitation.
  const planned = await planAdmissions(
    admissions.map((each, at) => (owners[at] ? { ...each, invite: false } : each)),
  );
  return pMap(
    planned,
    (plan, at) => {
      const userId = owners[at];
      const admission = admissions[at];
      return plan.outcome === 'added' && userId && admission ? planForAccount(plan, userId, admission) : plan;
    },
    { concurrency: 10 },
  );
}
