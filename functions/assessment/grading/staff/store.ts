import type { Regrade } from '#shared/assessment/grading/staff-api';
import { equals, getItem, put, SKIP, update } from '../../../platform/table';
import type { Dropped } from './remark';

const key = (bankId: string) => ({ pk: `REGRADE#${bankId}`, sk: 'REGRADE' });

export const findRegrade = (bankId: string) =>
  getItem<Regrade & { dropped?: Dropped }>(key(bankId), { consistent: true });

export const openRegrade = (bankId: string, startedAt: number, dropped: Dropped) =>
  put({ ...key(bankId), type: 'regrade', status: 'running', startedAt, changed: 0, dropped });

export const countRegraded = (bankId: string) => update(key(bankId), { add: { changed: 1 } });

export const closeRegrade = (bankId: string, startedAt: number, status: 'done' | 'failed' = 'done') =>
  update(key(bankId), { set: { status } }, { if: equals('startedAt', startedAt), orElse: SKIP });
