import { daysLeft, type Fuel } from '#shared/commerce/fuel/rules';
import { DAY } from '#shared/time';
import { replaceFuel } from '../../platform/caller';
import { invalidate } from '../../platform/invalidations';
import { now } from '../../platform/runtime';
import { enqueue } from '../../platform/tasks/store';
import { saveFuelDetails } from './store';

const REMINDER_LEAD = 7 * DAY;

export const scheduleExpiryReminder = (userId: string, expiresAt: number) =>
  enqueue('remindOfFuel', { userId, expiresAt }, { at: expiresAt - REMINDER_LEAD });

/** Adds days from now, or from the expiry if Fuel is still active. `current` must be freshly read. */
export function extendFuel(
  userId: string,
  current: Fuel | undefined,
  { id: plan, name }: { id: string; name?: string },
  days: number,
  purchasedAt = now(),
) {
  const from = Math.max(purchasedAt, current?.expiresAt ?? 0);
  const expiresAt = from + Math.round(days * DAY);
  return {
    validity: { from, until: expiresAt },
    writes: [
      replaceFuel(userId, current, { plan, name, expiresAt }),
      saveFuelDetails(userId, { purchasedAt, totalDays: daysLeft({ expiresAt }, purchasedAt) }),
      scheduleExpiryReminder(userId, expiresAt),
      invalidate(userId, 'me'),
    ],
  };
}
