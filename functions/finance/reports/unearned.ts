import { shareOf } from '#shared/commerce/money';
import { boundsOf, periodOf, startOfDay } from '#shared/finance/periods';
import { groupBy } from '#shared/group-by';
import { sumOf } from '#shared/sum';
import { DAY, istDay, istMonth } from '#shared/time';
import {
  type BookMonth,
  findBooks,
  findDocumentsOfMonth,
  findDocumentsOfOrders,
  type Invoice,
  type KeyMode,
} from '../../commerce/orders';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { findUnearnedSchedule, putUnearnedSchedule, type UnearnedSchedule } from './store';
import { sumsOf } from './sums';

/** One order's Fuel: its sale price, and what remains of that after credit notes. */
interface Subscription {
  from: number;
  until: number;
  sold: number;
  net: number;
}

const isOriginal = ({ credits, replaces }: Invoice) => !credits && !replaces;

const subscriptionsOf = (documents: Invoice[]) =>
  [...groupBy(documents, ({ orderId }) => orderId).values()].flatMap((ofOrder): Subscription[] => {
    const { validity, quote } = ofOrder.find(isOriginal) ?? {};
    return validity && quote ? [{ ...validity, sold: quote.taxable, net: sumsOf(ofOrder).taxable }] : [];
  });

/**
 * Fuel revenue is recognized evenly over its days. A credit note reduces the unearned part, just as a refund
 * removes days from the end.
 */
const unearnedAt = (time: number, subscriptions: Subscription[]) =>
  sumOf(subscriptions, ({ from, until, sold, net }) =>
    time < until ? Math.max(0, net - shareOf(sold, Math.max(0, time - from), until - from)) : 0,
  );

/** How a month's documents change unearned revenue. Reads only the older orders that they amend. */
async function findChange(month: string, documents: Invoice[]) {
  const fuel = documents.filter(({ validity }) => validity);
  const amended = new Set(fuel.filter((document) => !isOriginal(document)).map(({ orderId }) => orderId));
  const earlier = (await findDocumentsOfOrders([...amended])).filter(
    ({ datedAt }) => istMonth(datedAt) < month,
  );
  const [before, after] = [subscriptionsOf(earlier), subscriptionsOf([...earlier, ...fuel])];
  return {
    at: (time: number) => unearnedAt(time, after) - unearnedAt(time, before),
    until: after.reduce((latest, { until }) => Math.max(latest, until), 0),
  };
}

const scheduledAt = (midnight: number, { from, byDay }: UnearnedSchedule) =>
  byDay[(midnight - from) / DAY] ?? 0;

/**
 * The schedule after the last of these months. Documents are append-only, so a stored schedule is current
 * while their count matches. Otherwise it is rebuilt from the previous month's schedule, and stored.
 */
async function loadSchedule(mode: KeyMode, months: BookMonth[]): Promise<UnearnedSchedule> {
  const month = months.at(-1)?.month;
  if (!month) return { documents: 0, from: 0, byDay: [] };
  const expected = sumOf(months, ({ documents = 0 }) => documents);
  const stored = await findUnearnedSchedule(mode, month);
  if (stored?.documents === expected) return stored;

  const previous = await loadSchedule(mode, months.slice(0, -1));
  const documents = await findDocumentsOfMonth(mode, month);
  const change = await findChange(month, documents);
  const { end: from } = boundsOf(periodOf(month));
  const until = Math.max(from, change.until, previous.from + previous.byDay.length * DAY);
  const midnights = Array.from({ length: Math.ceil((until - from) / DAY) }, (_, day) => from + day * DAY);
  const schedule = {
    // Count the documents actually read: if the index lagged, the next report rebuilds the schedule.
    documents: previous.documents + documents.length,
    from,
    byDay: midnights.map((midnight) => scheduledAt(midnight, previous) + change.at(midnight)),
  };
  await transact([putUnearnedSchedule(mode, month, schedule)]);
  return schedule;
}

/** Unearned Fuel revenue at a month's start and end. Until the month ends, Fuel is earned up to the last midnight. */
export async function findUnearned(
  mode: KeyMode,
  month: string,
  documents: Invoice[],
): Promise<{ opening: number; closing: number }> {
  const thisMonth = istMonth(now());
  if (month > thisMonth) {
    const { closing } = await findUnearned(mode, thisMonth, await findDocumentsOfMonth(mode, thisMonth));
    return { opening: closing, closing };
  }
  const { start, end } = boundsOf(periodOf(month));
  const until = Math.min(end, startOfDay(istDay(now())));
  const earlier = (await findBooks(mode)).filter((entry) => entry.month < month);
  const [schedule, change] = await Promise.all([loadSchedule(mode, earlier), findChange(month, documents)]);
  return { opening: scheduledAt(start, schedule), closing: scheduledAt(until, schedule) + change.at(until) };
}
