/** A cap limits a product's seats or a coupon's uses. Its count takes in the checkouts that are open. */
import { MINUTE } from '#shared/time';
import { now } from '../../platform/runtime';
import {
  any,
  atMost,
  CONSISTENT,
  getItem,
  getItems,
  missing,
  put,
  remove,
  RETRY,
  unchanged,
  update,
} from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';

/** Razorpay's checkout closes after 15 minutes, and a bank may take a few more. */
const HOLD_TIME = 20 * MINUTE;

export interface Cap {
  id: string;
  /** Without it, the places are only counted. */
  limit?: number;
}

export const seatCapOf = ({ id, maxSeats }: { id: string; maxSeats?: number }): Cap => ({
  id: `SEATS#${id}`,
  limit: maxSeats,
});

export const couponCapOf = ({ code, maxUses }: { code: string; maxUses?: number }): Cap => ({
  id: `COUPON#${code}`,
  limit: maxUses,
});

const countKey = (id: string) => ({ pk: `CAP#${id}`, sk: 'COUNT' });
const holdKey = (userId: string, id: string) => ({ pk: `USER#${userId}`, sk: `HOLD#${id}` });

export async function countTaken(caps: Cap[]) {
  const counts = await getItems<{ taken: number }>(
    caps.map(({ id }) => countKey(id)),
    CONSISTENT,
  );
  return counts.map((count) => count?.taken ?? 0);
}

export const findHold = (userId: string, id: string) =>
  getItem<{ until: number }>(holdKey(userId, id), CONSISTENT);

/** With a `limit`, the condition is on the count itself, so any number of buyers at once cannot pass it. */
export const addToCount = ({ id, limit }: Cap, places: number) =>
  update(
    countKey(id),
    { set: { type: 'capCount' }, add: { taken: places } },
    limit === undefined || places < 0
      ? {}
      : { if: any(missing(), atMost('taken', limit - places)), orElse: RETRY },
  );

export const setCount = ({ id }: Cap, taken: number) => put({ ...countKey(id), type: 'capCount', taken });

/** `take` uses the student's held place, or else a free one. If the cap `isFull` it goes over, which finance may choose. */
export async function findPlace(userId: string, cap: Cap) {
  const [hold, [taken = 0]] = await Promise.all([findHold(userId, cap.id), countTaken([cap])]);
  const isFull = !hold && taken >= (cap.limit ?? Infinity);
  const ifUnchanged = { if: unchanged('until', hold?.until), orElse: RETRY } as const;
  const counted = hold ? [] : [addToCount(isFull ? { id: cap.id } : cap, 1)];
  const until = now() + HOLD_TIME;
  return {
    isFull,
    take: [...counted, remove(holdKey(userId, cap.id), ifUnchanged)],
    hold: [
      ...counted,
      put({ ...holdKey(userId, cap.id), type: 'capHold', until }, ifUnchanged),
      enqueue('releaseHold', { userId, cap: cap.id }, { at: until }),
    ],
  };
}

export const dropHold = (userId: string, id: string, until: number) => [
  remove(holdKey(userId, id), { if: unchanged('until', until), orElse: RETRY }),
  addToCount({ id }, -1),
];
