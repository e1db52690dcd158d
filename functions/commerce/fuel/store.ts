import { any, getItem, getItems, lessThan, missing, SKIP, update } from '../../platform/table';

/** What the dashboard shows. The plan and its expiry are on the access record, which every call reads. */
interface FuelDetails {
  purchasedAt?: number;
  totalDays?: number;
  badge?: number;
}

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'FUEL' });

export const findFuelDetails = (userId: string) => getItem<FuelDetails>(key(userId), { consistent: true });

export const findBadges = async (userIds: string[]) =>
  (await getItems<FuelDetails>(userIds.map(key))).map((details) => details?.badge ?? 1);

export const saveFuelDetails = (userId: string, details: FuelDetails) =>
  update(key(userId), { set: { type: 'fuel', ...details } });

/** Idempotency marker: allows one reminder per expiry. */
export const markReminded = (userId: string, expiresAt: number) =>
  update(
    key(userId),
    { set: { type: 'fuel', remindedOf: expiresAt } },
    { if: any(missing('remindedOf'), lessThan('remindedOf', expiresAt)), orElse: SKIP },
  );
