import { DAY, toEpochSeconds } from '#shared/time';
import { now } from '../../../platform/runtime';
import { CONSISTENT, equals, getItem, missing, put, SKIP, update } from '../../../platform/table';

/** Kept so that a request which is sent again starts nothing more. */
interface ChangeRecord {
  /** Of what was asked. */
  hash: string;
  changed: number;
  /** How many pages of a group have been counted. */
  pages: number;
  state: 'running' | 'done' | 'failed';
}

const CHANGE_TTL = 30 * DAY;

const changeKey = (changeId: string) => ({ pk: `ACCESS_CHANGE#${changeId}`, sk: 'CHANGE' });

export const findChange = (changeId: string) => getItem<ChangeRecord>(changeKey(changeId), CONSISTENT);

export const putChange = (changeId: string, hash: string) =>
  put(
    {
      ...changeKey(changeId),
      type: 'accessChange',
      hash,
      changed: 0,
      pages: 0,
      state: 'running',
      ttl: toEpochSeconds(now() + CHANGE_TTL),
    },
    { if: missing(), orElse: SKIP },
  );

export const countChangedPage = (changeId: string, page: number, changed: number, isLast: boolean) =>
  update(
    changeKey(changeId),
    { set: { pages: page + 1, state: isLast ? 'done' : 'running' }, add: { changed } },
    { if: equals('pages', page), orElse: SKIP },
  );

export const markChangeFailed = (changeId: string, page: number) =>
  update(changeKey(changeId), { set: { state: 'failed' } }, { if: equals('pages', page), orElse: SKIP });
