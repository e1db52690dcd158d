import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { DAY } from '#shared/time';
import { findEntitlementRevision, findFuel, replaceSummary, withRosterSync } from '../../platform/caller';
import { invalidate } from '../../platform/invalidations';
import { now } from '../../platform/runtime';
import { shortHash } from '../../platform/short-hash';
import {
  CONSISTENT,
  exists,
  missing,
  put,
  queryAll,
  queryPage,
  RETRY,
  sortable,
  stableJson,
  type Write,
} from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { listCachedBatches, membershipsOf } from '../../teaching/batches';
import { extendFuel, shortenFuel } from '../fuel';
import { endOf, type Entitlement, holdingsOf, inSequence, summarize } from './model';

const REMINDER_LEAD = 7 * DAY;

const PREFIX = 'ENTITLEMENT#';

/** The index of a product's entitlements, and of the invitations that still wait. */
export const holdersOf = (productId: string) => `HOLDERS#${productId}`;
const HELD = 'HELD#';

/** Part of that index's sort key. A batch is the same in any letter case. */
export const batchKeyOf = (batch?: string) => (batch ? `BATCH#${shortHash(batch.toLowerCase())}#` : '');

export interface HoldersPage {
  batch?: string;
  cursor?: string;
  limit?: number;
}

export interface Holdings {
  userId: string;
  entitlements: Entitlement[];
  revision?: number;
}

export const listEntitlements = async (userId: string) =>
  inSequence(await queryAll<Entitlement>({ pk: `USER#${userId}`, prefix: PREFIX, ...CONSISTENT }));

/** For a change. The revision is read first, so an unchanged one proves that the list is current. */
export async function loadHoldings(userId: string): Promise<Holdings> {
  const revision = await findEntitlementRevision(userId);
  return { userId, revision, entitlements: await listEntitlements(userId) };
}

export const findHolders = (productId: string, { batch, ...page }: HoldersPage) =>
  queryPage<Entitlement>({
    index: 'gsi1',
    pk: holdersOf(productId),
    prefix: HELD + batchKeyOf(batch),
    ...page,
  });

const putEntitlement = (entitlement: Entitlement, isNew: boolean) =>
  put(
    {
      ...entitlement,
      pk: `USER#${entitlement.userId}`,
      sk: PREFIX + entitlement.id,
      type: 'entitlement',
      gsi1pk: holdersOf(entitlement.productId),
      gsi1sk: `${HELD}${batchKeyOf(entitlement.batch)}${sortable(entitlement.grantedAt)}`,
    },
    { if: isNew ? missing() : exists(), orElse: RETRY },
  );

/** Fuel is one running total, so an entitlement to it adds what is missing, and can take back only that. */
async function saveFuelEntitlement(changed: Entitlement, before?: Entitlement) {
  const { userId, productId: id, productName: name } = changed;
  const fuel = await findFuel(userId);
  const added = before?.fuelAdded ?? 0;
  const cut = Math.min(added, (before ? endOf(before) : 0) - endOf(changed));
  const isLonger = !before || endOf(changed) > endOf(before);
  // The clock is read once, or an end at midnight would slip a millisecond into the next day.
  const at = now();
  const missingTime = isLonger ? Math.max(0, endOf(changed) - Math.max(at, fuel?.expiresAt ?? 0)) : 0;
  const { taken, writes } = shortenFuel(userId, fuel, cut);
  return [
    // A transaction can write the access record only once, so the task derives this student's batches.
    withRosterSync(userId, putEntitlement({ ...changed, fuelAdded: added + missingTime - taken }, !before)),
    ...(missingTime > 0 ? extendFuel(userId, fuel, { id, name }, missingTime / DAY, at).writes : writes),
  ];
}

/** The writes that add or replace one entitlement, with the summary that access is decided by. */
export async function saveEntitlement(
  { userId, entitlements, revision }: Holdings,
  changed: Entitlement,
): Promise<Write[]> {
  const before = new Map(entitlements.map((each) => [each.id, each]));
  if (changed.isFuel) return saveFuelEntitlement(changed, before.get(changed.id));

  const after = inSequence([...entitlements.filter(({ id }) => id !== changed.id), changed]);
  const { productId } = changed;
  const endIn = (all: Entitlement[]) =>
    holdingsOf(all).find((each) => each.productId === productId)?.until ?? 0;
  const until = endIn(after);
  const needsReminder = until !== endIn(entitlements) && until < FOR_LIFE && until - REMINDER_LEAD > now();
  return [
    ...after
      .filter((each) => stableJson(each) !== stableJson(before.get(each.id) ?? {}))
      .map((each) => putEntitlement(each, !before.has(each.id))),
    withRosterSync(
      userId,
      replaceSummary(userId, revision, {
        courses: summarize(after),
        batches: membershipsOf(after, await listCachedBatches()),
      }),
    ),
    ...(needsReminder
      ? [enqueue('remindOfAccess', { userId, productId, until }, { at: until - REMINDER_LEAD })]
      : []),
    invalidate(userId, 'me'),
  ];
}
