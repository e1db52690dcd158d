import type { Report } from '#shared/finance/api';
import type { KeyMode } from '../../commerce/orders';
import { getItem, missing, put, queryAll, RETRY } from '../../platform/table';

/** The record of a closed month. Immutable. */
interface MonthClosing {
  at: number;
  by: string;
  note: string;
  /** The reconciliation run that the month was closed on. Its unsettled money carries into the next month. */
  runId: string;
  report: Report;
}

const key = (mode: KeyMode, month: string) => ({ pk: `CLOSINGS#${mode}`, sk: month });

export const findClosing = (mode: KeyMode, month: string) =>
  getItem<MonthClosing>(key(mode, month), { consistent: true });

export const putClosing = (mode: KeyMode, month: string, closing: MonthClosing) =>
  put({ ...key(mode, month), type: 'closing', ...closing }, { if: missing(), orElse: RETRY });

export const findClosedMonths = async (mode: KeyMode) =>
  (await queryAll<{ sk: string }>({ pk: key(mode, '').pk, consistent: true })).map(({ sk }) => sk);

/** A rebuildable cache: unearned revenue from all documents up to a month's end, at each later midnight. */
export interface UnearnedSchedule {
  /** The number of invoices and credit notes covered, over all those months. */
  documents: number;
  from: number;
  byDay: number[];
}

const scheduleKey = (mode: KeyMode, month: string) => ({ pk: `UNEARNED#${mode}`, sk: month });

export const findUnearnedSchedule = (mode: KeyMode, month: string) =>
  getItem<UnearnedSchedule>(scheduleKey(mode, month), { consistent: true });

export const putUnearnedSchedule = (mode: KeyMode, month: string, schedule: UnearnedSchedule) =>
  put({ ...scheduleKey(mode, month), type: 'unearnedSchedule', ...schedule });
