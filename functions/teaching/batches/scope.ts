/** Which batches a student is in, and which a member of staff may see. */
import { hasRole } from '#shared/accounts/roles';
import type { Caller } from '../../platform/caller';
import { NotFound } from '../../platform/errors';
import { type Batch, findBatch, listBatches, listCachedBatches } from './store';

type Member = Pick<Caller, 'batches' | 'fuel'>;

/** When their membership ends, or 0 if they have none. */
export function memberUntil({ batches, fuel }: Member, batchId: string) {
  const { until = 0, withFuel } = batches?.[batchId] ?? {};
  return Math.max(until, withFuel ? (fuel?.expiresAt ?? 0) : 0);
}

/** Those in which their membership has not run out. It reads nothing for a student who is in none. */
export const findBatchesOf = async (user: Member | undefined, now: number) =>
  user?.batches ? (await listCachedBatches()).filter(({ id }) => memberUntil(user, id) > now) : [];

export const teaches = ({ id, roles }: Pick<Caller, 'id' | 'roles'>, { teacherIds }: Batch) =>
  hasRole(roles, 'admin') || (hasRole(roles, 'teacher') && teacherIds.includes(id));

export const listTaughtBatches = async (user: Caller) =>
  (await listBatches()).filter((batch) => teaches(user, batch));

/** Another teacher's batch is answered as if it did not exist. */
export async function getTaughtBatch(user: Caller, id: string) {
  const batch = await findBatch(id);
  if (!batch || !teaches(user, batch)) throw new NotFound('That batch');
  return batch;
}
