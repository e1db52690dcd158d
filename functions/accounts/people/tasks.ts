import pMap from 'p-map';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import { pluralize } from '#shared/pluralize';
import { extendFuel } from '../../commerce/fuel';
import { notify } from '../../community/notifications';
import { findWords } from '../../platform/brand';
import { findFuel, findAccessOf } from '../../platform/caller';
import { retryOnStaleRead, transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { findNewestProfiles, markGift } from '../account';
import { fuelNotice } from './gifts';

const PEOPLE_PER_TASK = 500;

/** Each task handles one page of users and enqueues the next, so that none runs long. */
export const extendAllFuel = onTask('extendAllFuel', async ({ payload }) => {
  const { giftId, days, askedAt } = payload;
  const { items, cursor } = await findNewestProfiles({ cursor: payload.cursor, limit: PEOPLE_PER_TASK });
  const ids = items.filter(({ createdAt }) => createdAt <= askedAt).map(({ id }) => id);
  const accessOf = await findAccessOf(ids, { consistent: true });
  const notice = fuelNotice(days, await findWords());

  async function extend(userId: string) {
    const fuel = await findFuel(userId);
    if (!isFuelActive(fuel, askedAt)) return;
    await transact([
      markGift(userId, giftId, pluralize(days, 'day')),
      ...extendFuel(userId, fuel, { ...fuel, id: fuel.plan }, days).writes,
      ...notify(userId, notice),
    ]);
  }
  const subscribers = ids.filter((id) => isFuelActive(accessOf(id).fuel, askedAt));
  await pMap(subscribers, (id) => retryOnStaleRead(() => extend(id)), { concurrency: 10 });
  if (cursor) await transact([enqueue('extendAllFuel', { ...payload, cursor })]);
});
