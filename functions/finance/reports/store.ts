import pMap from 'p-map';
import type { Report } from '#shared/finance/api';
import type { KeyMode } from '../../commerce/orders';
import { CONSISTENT, getItem, getItems, missing, put, queryAll, RETRY, transact } from '../../platform/table';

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

/** Fuel's schedule, which names the products that have one of their own for the same month. */
type StoredSchedule = UnearnedSchedule & { products?: Record<string, string> };

/** A month's schedules. `names` and `byProduct` go by the product's id. */
export interface UnearnedSchedules {
  fuel: UnearnedSchedule;
  byProduct: Map<string, UnearnedSchedule>;
  names: Record<string, string>;
}

const scheduleKey = (mode: KeyMode, month: string, productId?: string) => ({
  pk: `UNEARNED#${mode}`,
  sk: productId ? `${month}#${productId}` : month,
});

/** Undefined unless all of them cover this many documents. */
export async function findUnearnedSchedules(mode: KeyMode, month: string, documents: number) {
  const fuel = await getItem<StoredSchedule>(scheduleKey(mode, month), CONSISTENT);
  if (fuel?.documents !== documents) return undefined;
  const { products: names = {} } = fuel;
  const ids = Object.keys(names);
  const found = await getItems<UnearnedSchedule>(
    ids.map((id) => scheduleKey(mode, month, id)),
    CONSISTENT,
  );
  const byProduct = new Map(
    found.flatMap((each, at) => (each?.documents === documents ? [[ids[at] ?? '', each]] : [])),
  );
  return byProduct.size === ids.length ? ({ fuel, byProduct, names } satisfies UnearnedSchedules) : undefined;
}

export async function saveUnearnedSchedules(
  mode: KeyMode,
  month: string,
  { fuel, byProduct, names }: UnearnedSchedules,
) {
  const save = (schedule: StoredSchedule, productId?: string) =>
    transact([put({ ...schedule, ...scheduleKey(mode, month, productId), type: 'unearnedSchedule' })]);
  await pMap(byProduct, ([id, schedule]) => save(schedule, id), { concurrency: 5 });
  await save({ ...fuel, products: names });
}
