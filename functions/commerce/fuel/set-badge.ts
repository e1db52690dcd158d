import { fuelApi } from '#shared/commerce/fuel/api';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import { FuelRequired } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { saveFuelDetails } from './store';

export const setBadge = handle(fuelApi.setBadge, async ({ user, input, now }) => {
  if (!isFuelActive(user.fuel, now)) throw new FuelRequired();
  await transact([saveFuelDetails(user.id, { badge: input.badge })]);
  return {};
});
