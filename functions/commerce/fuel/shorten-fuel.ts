import { type Fuel } from '#shared/commerce/fuel/rules';
import { replaceFuel } from '../../platform/caller';
import { invalidate } from '../../platform/invalidations';
import { now } from '../../platform/runtime';
import { scheduleExpiryReminder } from './extend-fuel';

/** Takes up to `length` off the end of Fuel, never more than is left. `current` must be freshly read. */
export function shortenFuel(userId: string, current: Fuel | undefined, length: number) {
  const taken = Math.max(0, Math.min(length, (current?.expiresAt ?? 0) - now()));
  if (!current || taken === 0) return { taken, writes: [] };
  const expiresAt = current.expiresAt - taken;
  return {
    taken,
    writes: [
      replaceFuel(userId, current, { ...current, expiresAt }),
      scheduleExpiryReminder(userId, expiresAt),
      invalidate(userId, 'me'),
    ],
  };
}
