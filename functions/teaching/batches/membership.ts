/** A student is in a batch through their entitlements, so a purchase, an import and a refund need no second write. */
import type { Memberships } from '../../platform/caller';
import type { Batch } from './store';

/** What the rule needs of an entitlement. */
interface Held {
  productId: string;
  /** The name of a batch, from a sheet or from staff. */
  batch?: string;
  leftBatchIds?: string[];
  isFuel?: true;
  grantedAt: number;
  until: number;
  withdrawn?: unknown;
}

export const isNamed = ({ name, formerNames }: Batch, label?: string) =>
  [name, ...formerNames].some((each) => each.toLowerCase() === label?.toLowerCase());

/** The entitlements that put a student in this batch. One that names a batch goes there, whatever its product. */
export function admissionsTo<Entitlement extends Held>(batch: Batch, held: Entitlement[], batches: Batch[]) {
  const { productIds, startsAt, endsAt, buyersFrom = 0, buyersUntil = endsAt } = batch;
  const standing = held.filter(({ withdrawn }) => !withdrawn);
  const isPlaced = ({ productId, grantedAt }: Held) =>
    standing.some(
      (other) =>
        other.productId === productId &&
        other.until > grantedAt &&
        batches.some((each) => isNamed(each, other.batch) && each.endsAt > grantedAt),
    );
  const isBuyer = (each: Held) =>
    productIds.includes(each.productId) &&
    each.grantedAt >= buyersFrom &&
    each.grantedAt < buyersUntil &&
    each.until > startsAt &&
    !isPlaced(each);
  const hasLeft = ({ productId }: Held) =>
    !!productId &&
    standing.some((other) => other.productId === productId && other.leftBatchIds?.includes(batch.id));
  return standing.filter(
    (each) =>
      !each.leftBatchIds?.includes(batch.id) &&
      (isNamed(batch, each.batch) || (isBuyer(each) && !hasLeft(each))),
  );
}

/** A membership lasts as long as the product that it came with, renewals included. */
export function membershipsOf(held: Held[], batches: Batch[]): Memberships | undefined {
  const entries = batches.flatMap((batch) => {
    const admissions = admissionsTo(batch, held, batches);
    if (admissions.length === 0) return [];
    const ends = held
      .filter((each) => !each.withdrawn && admissions.some(({ productId }) => productId === each.productId))
      .map(({ until, isFuel }) => (isFuel ? 0 : until));
    const withFuel = admissions.some(({ isFuel }) => isFuel) || undefined;
    return [[batch.id, { until: Math.max(...ends), withFuel }] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
