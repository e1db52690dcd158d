import { SET_KEPT_DAYS } from '#shared/assessment/practice/rules';
import { DAY, toEpochSeconds } from '#shared/time';
import { retryIfChanged } from '../../platform/revisions';
import { now } from '../../platform/runtime';
import { CONSISTENT, getItem, put } from '../../platform/table';
import type { SetRecord } from './model';

const setKey = (userId: string, id: string) => ({ pk: `USER#${userId}`, sk: `PRACTICE_SET#${id}` });
const latestKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'LATEST_PRACTICE_SET' });

const expiryOf = ({ startedAt }: SetRecord) => startedAt + SET_KEPT_DAYS * DAY;

export const findStoredSet = (userId: string, id: string) =>
  getItem<SetRecord>(setKey(userId, id), CONSISTENT);

export const isUnexpired = (set?: SetRecord): set is SetRecord => !!set && expiryOf(set) > now();

export const saveSet = (userId: string, set: SetRecord) =>
  put(
    {
      ...set,
      ...setKey(userId, set.id),
      type: 'practiceSet',
      revision: set.revision + 1,
      ttl: toEpochSeconds(expiryOf(set)),
    },
    retryIfChanged('revision', set.revision),
  );

export const markLatest = (userId: string, setId: string) =>
  put({ ...latestKey(userId), type: 'latestPracticeSet', setId });

export async function findLatestSet(userId: string) {
  const latest = await getItem<{ setId: string }>(latestKey(userId), CONSISTENT);
  const set = latest && (await findStoredSet(userId, latest.setId));
  return isUnexpired(set) ? set : undefined;
}
