import type { Difference, Reconciliation } from '#shared/finance/api';
import type { Period } from '#shared/finance/periods';
import { istDay } from '#shared/time';
import type { KeyMode } from '../../commerce/orders';
import { putJson, readJson } from '../../platform/files';
import {
  CONSISTENT,
  equals,
  getItem,
  matching,
  put,
  queryAll,
  queryPage,
  RETRY,
  unchanged,
  update,
} from '../../platform/table';
import type { Finding, Movement } from './model';

export type ReconciliationRun = Reconciliation & { id: string };

/** Someone has started a newer run for the same period. */
export class Superseded extends Error {
  override name = 'Superseded';
}

const runKey = (mode: KeyMode, { from, to }: Period) => ({
  pk: `RECONCILIATIONS#${mode}`,
  sk: `${from}#${to}`,
});
const differenceKey = (mode: KeyMode, id: string) => ({ pk: `DIFFERENCES#${mode}`, sk: id });
const unsettledFile = (runId: string) => `finance/unsettled/${runId}.json`;

export const findRun = (mode: KeyMode, period: Period) =>
  getItem<ReconciliationRun>(runKey(mode, period), CONSISTENT);

export const putRun = (mode: KeyMode, run: ReconciliationRun) =>
  put({ ...runKey(mode, run), type: 'reconciliation', ...run });

/** Applies only while this run is its period's latest. */
export const changeRun = (
  mode: KeyMode,
  run: ReconciliationRun,
  set: Partial<ReconciliationRun>,
  orElse: Error | typeof RETRY = new Superseded(),
) => update(runKey(mode, run), { set }, { if: equals('id', run.id), orElse });

export const saveUnsettled = (runId: string, movements: Movement[]) =>
  putJson(unsettledFile(runId), movements);

export const loadUnsettled = (runId: string) => readJson<Movement[]>(unsettledFile(runId));

/** Deterministic, so that a difference keeps its resolution across runs. */
export const differenceIdOf = ({ at, kind, subject }: Finding) => `${istDay(at)}/${kind}/${subject}`;

type Filter = Period & Partial<Pick<Difference, 'kind' | 'status'>>;

const differencesIn = (mode: KeyMode, { from, to, kind, status }: Filter) => ({
  pk: differenceKey(mode, '').pk,
  from,
  upTo: `${to}/~`,
  where: matching({ kind, status }),
  ...CONSISTENT,
});

export const findDifferences = (mode: KeyMode, filter: Filter) =>
  queryAll<Difference>(differencesIn(mode, filter));

export const findPageOfDifferences = (mode: KeyMode, { cursor, ...filter }: Filter & { cursor?: string }) =>
  queryPage<Difference>({ ...differencesIn(mode, filter), cursor });

export const findDifference = (mode: KeyMode, id: string) =>
  getItem<Difference>(differenceKey(mode, id), CONSISTENT);

/** Applies only if the status is unchanged, so that a run cannot overwrite a new resolution. */
export const saveDifference = (mode: KeyMode, difference: Difference, read?: Difference) =>
  put(
    { ...difference, ...differenceKey(mode, difference.id), type: 'difference' },
    { if: unchanged('status', read?.status), orElse: RETRY },
  );
