import type { Report } from '#shared/api/finance';
import type { KeyMode } from '../../orders';
import { getItem, missing, put, queryAll, RETRY } from '../../platform/table';

/** Written once, and never changed. */
interface Closing {
  at: number;
  by: string;
  note: string;
  /** The reconciliation that it was closed on, whose unsettled money the next month takes over. */
  runId: string;
  report: Report;
}

const key = (mode: KeyMode, month: string) => ({ pk: `CLOSINGS#${mode}`, sk: month });

export const findClosing = (mode: KeyMode, month: string) =>
  getItem<Closing>(key(mode, month), { consistent: true });

export const putClosing = (mode: KeyMode, month: string, closing: Closing) =>
  put({ ...key(mode, month), type: 'closing', ...closing }, { if: missing(), orElse: RETRY });

export const findClosedMonths = async (mode: KeyMode) =>
  (await queryAll<{ sk: string }>({ pk: key(mode, '').pk, consistent: true })).map(({ sk }) => sk);
