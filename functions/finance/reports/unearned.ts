import { shareOf } from '#shared/commerce/money';
import { boundsOf, periodOf, startOfDay } from '#shared/finance/periods';
import { LIFETIME_EARNING_DAYS } from '#shared/finance/rules';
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
  productOf,
} from '../../commerce/orders';
import { now } from '../../platform/runtime';
import {
  findUnearnedSchedules,
  saveUnearnedSchedules,
  type UnearnedSchedule,
  type UnearnedSchedules,
} from './store';
import { sumsOf } from './sums';

/** One order that is earned over time: its sale price, and what remains of that after credit notes. */
interface Sale {
  /** Absent for Fuel. */
  productId?: string;
  from: number;
  until: number;
  sold: number;
  net: number;
}

const isOriginal = ({ credits, replaces }: Invoice) => !credits && !replaces;

export const accountOf = ({ plan }: Invoice) => productOf(plan).account;

const salesOf = (documents: Invoice[]) =>
  [...groupBy(documents, ({ orderId }) => orderId).values()].flatMap((ofOrder): Sale[] => {
    const original = ofOrder.find(isOriginal);
    if (!original) return [];
    const {
      plan,
      quote,
      datedAt,
      validity = { from: datedAt, until: datedAt + LIFETIME_EARNING_DAYS * DAY },
    } = original;
    const productId = accountOf(original) === 'courses' ? plan.id : undefined;
    return [{ ...validity, productId, sold: quote.taxable, net: sumsOf(ofOrder).taxable }];
  });

/**
 * Revenue is recognized evenly over its days. A refund takes Fuel's days off the end, so its credit note comes off the
 * unearned part. A course keeps its days, so its credit note lowers the price of each.
 */
const unearnedAt = (time: number, sales: Sale[]) =>
  sumOf(sales, ({ productId, from, until, sold, net }) =>
    time < until
      ? Math.max(0, net - shareOf(productId ? net : sold, Math.max(0, time - from), until - from))
      : 0,
  );

/** How a month's documents change the unearned revenue of Fuel, or of one product. Reads only the older orders that they amend. */
async function findChanges(month: string, documents: Invoice[]) {
  const own = documents.filter((document) => accountOf(document) !== 'coins');
  const amended = new Set(own.filter((document) => !isOriginal(document)).map(({ orderId }) => orderId));
  const earlier = (await findDocumentsOfOrders([...amended])).filter(
    ({ datedAt }) => istMonth(datedAt) < month,
  );
  const byProduct = (all: Invoice[]) => groupBy(salesOf(all), ({ productId = '' }) => productId);
  const [before, after] = [byProduct(earlier), byProduct([...earlier, ...own])];
  return (productId = '') => {
    const [was = [], is = []] = [before.get(productId), after.get(productId)];
    return {
      at: (time: number) => unearnedAt(time, is) - unearnedAt(time, was),
      until: is.reduce((latest, { until }) => Math.max(latest, until), 0),
    };
  };
}

const NOTHING: UnearnedSchedule = { documents: 0, from: 0, byDay: [] };

const scheduledAt = (midnight: number, { from, byDay } = NOTHING) => byDay[(midnight - from) / DAY] ?? 0;

const productNamesIn = (documents: Invoice[]) =>
  Object.fromEntries(
    documents.filter((each) => accountOf(each) === 'courses').map(({ plan }) => [plan.id, plan.name]),
  );

/**
 * The schedules after the last of these months. Documents are append-only, so stored schedules are current
 * while their count matches. Otherwise they are rebuilt from the previous month's, and stored.
 */
async function loadSchedules(mode: KeyMode, months: BookMonth[]): Promise<UnearnedSchedules> {
  const month = months.at(-1)?.month;
  if (!month) return { fuel: NOTHING, byProduct: new Map(), names: {} };
  const stored = await findUnearnedSchedules(
    mode,
    month,
    sumOf(months, ({ documents = 0 }) => documents),
  );
  if (stored) return stored;

  const previous = await loadSchedules(mode, months.slice(0, -1));
  const documents = await findDocumentsOfMonth(mode, month);
  const changeOf = await findChanges(month, documents);
  const { end: from } = boundsOf(periodOf(month));
  function advance(before = NOTHING, productId?: string): UnearnedSchedule {
    const change = changeOf(productId);
    const until = Math.max(from, change.until, before.from + before.byDay.length * DAY);
    const midnights = Array.from({ length: Math.ceil((until - from) / DAY) }, (_, day) => from + day * DAY);
    return {
      // Count the documents actually read: if the index lagged, the next report rebuilds the schedule.
      documents: previous.fuel.documents + documents.length,
      from,
      byDay: midnights.map((midnight) => scheduledAt(midnight, before) + change.at(midnight)),
    };
  }
  const running = Object.entries({ ...previous.names, ...productNamesIn(documents) })
    .map(([id, name]) => ({ id, name, schedule: advance(previous.byProduct.get(id), id) }))
    .filter(({ schedule }) => schedule.byDay.length > 0);
  const schedules = {
    fuel: advance(previous.fuel),
    byProduct: new Map(running.map(({ id, schedule }) => [id, schedule])),
    names: Object.fromEntries(running.map(({ id, name }) => [id, name])),
  };
  await saveUnearnedSchedules(mode, month, schedules);
  return schedules;
}

interface Balances {
  opening: number;
  closing: number;
}

/** Unearned revenue at a month's start and end. Until the month ends, revenue is earned up to the last midnight. */
export async function findUnearned(
  mode: KeyMode,
  month: string,
  documents: Invoice[],
): Promise<{ fuel: Balances; products: (Balances & { id: string; name: string })[] }> {
  const thisMonth = istMonth(now());
  if (month > thisMonth) {
    const { fuel, products } = await findUnearned(
      mode,
      thisMonth,
      await findDocumentsOfMonth(mode, thisMonth),
    );
    const unchanged = <Each extends Balances>(each: Each) => ({ ...each, opening: each.closing });
    return { fuel: unchanged(fuel), products: products.map(unchanged) };
  }
  const { start, end } = boundsOf(periodOf(month));
  const until = Math.min(end, startOfDay(istDay(now())));
  const earlier = (await findBooks(mode)).filter((entry) => entry.month < month);
  const [{ fuel, byProduct, names }, changeOf] = await Promise.all([
    loadSchedules(mode, earlier),
    findChanges(month, documents),
  ]);
  const balancesOf = (schedule?: UnearnedSchedule, productId?: string) => ({
    opening: scheduledAt(start, schedule),
    closing: scheduledAt(until, schedule) + changeOf(productId).at(until),
  });
  return {
    fuel: balancesOf(fuel),
    products: Object.entries({ ...names, ...productNamesIn(documents) }).map(([id, name]) => ({
      id,
      name,
      ...balancesOf(byProduct.get(id), id),
    })),
  };
}
