import { fuelApi } from '#shared/commerce/fuel/api';
import { isRunning } from '#shared/commerce/fuel/rules';
import { FuelRequired } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { saveDetails } from './store';

export const setBadge = handle(fuelApi.setBadge, async ({ user, input, now }) => {
  if (!isRunning(user.fuel, now)) throw new FuelRequired();
  await transact([saveDetails(user.id, { badge: input.badge })]);
  return {};
});
