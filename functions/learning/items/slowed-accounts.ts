import { DAY, toEpochSeconds } from '#shared/time';
import { now } from '../../platform/runtime';
import { queryPage, sortable, update } from '../../platform/table';

const SLOWED = 'SLOWED';

const SHOWN_FOR = 30 * DAY;

/** Records that an account was refused a video's key for asking too fast. */
export const markSlowed = (userId: string) =>
  update(
    { pk: `USER#${userId}`, sk: SLOWED },
    {
      set: {
        type: 'slowed',
        userId,
        slowedAt: now(),
        ttl: toEpochSeconds(now() + SHOWN_FOR),
        gsi1pk: SLOWED,
        gsi1sk: sortable(now()),
      },
      add: { refusals: 1 },
    },
  );

/** The latest first. */
export async function listSlowedAccounts() {
  const { items } = await queryPage<{ userId: string; slowedAt: number; refusals: number }>({
    index: 'gsi1',
    pk: SLOWED,
    descending: true,
    limit: 50,
  });
  return items.filter(({ slowedAt }) => slowedAt > now() - SHOWN_FOR);
}
