import { retryIfChanged } from '../../../platform/revisions';
import { CONSISTENT, getItem, put } from '../../../platform/table';
import type { FuelPeriod } from './periods';
import { rebuildFuelPeriods } from './replay';

/** The current dates of a student's Fuel orders, oldest first. An order's own `validity` never changes. */
interface FuelPeriods {
  periods: FuelPeriod[];
  /** Optimistic lock: incremented by every write, 0 before the first. */
  version: number;
}

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'FUEL_PERIODS' });

export const findFuelPeriods = async (userId: string): Promise<FuelPeriods> =>
  (await getItem<FuelPeriods>(key(userId), CONSISTENT)) ?? {
    periods: await rebuildFuelPeriods(userId),
    version: 0,
  };

export const saveFuelPeriods = (userId: string, { version }: FuelPeriods, periods: FuelPeriod[]) =>
  put(
    { ...key(userId), type: 'fuelPeriods', periods, version: version + 1 },
    retryIfChanged('version', version),
  );
