import { parseId } from '../../content/catalog/ids';
import type { Fuel } from '../fuel/rules';

/** The end of access that has none: the last day of the year 9999. */
export const FOR_LIFE = 253_402_214_400_000;

/** The summary of a student's entitlements that every private call reads, and `/api/me` returns. */
export interface Holder {
  fuel?: Pick<Fuel, 'expiresAt'> | null;
  /** By course id, when their access to it ends. */
  courses?: Record<string, number>;
}

export interface Lockable {
  /** An item's id, or its course's. */
  id: string;
  paid: boolean;
  outsideFuel?: boolean;
}

/** The one rule of access. Cookies and saved files need its time, which is 0 for someone who never had any. */
export function accessUntil(holder: Holder | undefined, { id, paid, outsideFuel }: Lockable) {
  if (!paid) return FOR_LIFE;
  const byFuel = outsideFuel ? 0 : (holder?.fuel?.expiresAt ?? 0);
  return Math.max(byFuel, holder?.courses?.[parseId(id).courseId] ?? 0);
}

export const mayOpen = (holder: Holder | undefined, item: Lockable, now: number) =>
  accessUntil(holder, item) > now;
