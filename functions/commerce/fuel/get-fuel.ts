import { fuelApi } from '#shared/commerce/fuel/api';
import { daysLeft, isFuelActive, mayBuyFuel } from '#shared/commerce/fuel/rules';
import { handle } from '../../platform/http/handle';
import { withPlanName } from '../plans';
import { findFuelDetails } from './store';

export const getFuel = handle(fuelApi.getFuel, async ({ user: { id, fuel }, now }) => {
  if (!fuel) return { subscription: null };
  const left = daysLeft(fuel, now);
  // Fuel that was set on the access record alone has no details.
  const {
    purchasedAt = Math.min(now, fuel.expiresAt),
    totalDays = Math.max(left, 1),
    badge = 1,
  } = (await findFuelDetails(id)) ?? {};
  return {
    subscription: {
      ...(await withPlanName(fuel)),
      running: isFuelActive(fuel, now),
      purchasedAt,
      daysLeft: left,
      totalDays,
      badge,
      renewalOpen: mayBuyFuel(fuel, now),
    },
  };
});
