import pMap from 'p-map';
import type { Difference } from '#shared/finance/api';
import { addMonths, type Period } from '#shared/finance/periods';
import {
  findCapturesById,
  type KeyMode,
  keyMode,
  prepareSettlementNotes,
  reindexParked,
} from '../../commerce/orders';
import { ApiError } from '../../platform/errors';
import { log } from '../../platform/runtime';
import { retryOnStaleRead, RETRY, transact, type Write } from '../../platform/table';
import type { TaskPayloads } from '../../platform/tasks/kinds';
import { onTask } from '../../platform/tasks/run';
import { findClosing } from '../reports/store';
import { compareWithGateway } from './compare';
import { refreshDifferences } from './difference-state';
import { gatherReconciliationData } from './gather';
import type { Finding } from './model';
import { findOfflineSums } from './offline';
import {
  changeRun,
  findDifferences,
  findRun,
  differenceIdOf,
  loadUnsettled,
  type ReconciliationRun,
  saveDifference,
  saveUnsettled,
  Superseded,
} from './store';
import { tieOut } from './tie-out';

const WRITE_BATCH_SIZE = 50;

async function commitAll(writes: Write[]) {
  const batches = Array.from({ length: Math.ceil(writes.length / WRITE_BATCH_SIZE) }, (_, batch) =>
    writes.slice(batch * WRITE_BATCH_SIZE, (batch + 1) * WRITE_BATCH_SIZE),
  );
  await pMap(batches, transact, { concurrency: 4 });
}

async function loadCarriedForward(mode: KeyMode, { from }: Period) {
  const before = from.endsWith('-01') && (await findClosing(mode, addMonths(from.slice(0, 7), -1)));
  return before ? loadUnsettled(before.runId) : [];
}

/** A resolved difference stays resolved. An open one that is no longer found is cleared, never deleted. */
async function saveFindings(mode: KeyMode, period: Period, findings: Finding[]) {
  const known = new Map(
    (await findDifferences(mode, period)).map((difference) => [difference.id, difference]),
  );
  const found = new Map(findings.map((finding) => [differenceIdOf(finding), finding]));
  const current = [...found].flatMap(([id, finding]) => {
    const read = known.get(id);
    const status = read?.resolution ? 'resolved' : 'open';
    const same =
      read?.status === status &&
      read.detail === finding.detail &&
      read.amount === finding.amount &&
      read.respondBy === finding.respondBy;
    const difference: Difference = { ...finding, id, status, resolution: read?.resolution };
    return same ? [] : saveDifference(mode, difference, read);
  });
  const gone = [...known.values()].filter(({ id, status }) => status === 'open' && !found.has(id));
  await commitAll([
    ...current,
    ...gone.map((read) => saveDifference(mode, { ...read, status: 'cleared' }, read)),
  ]);
}

async function alertOfUnknownOrders(mode: KeyMode, { from, to }: Period) {
  const open = await findDifferences(mode, { from, to, kind: 'unknownOrder', status: 'open' });
  const captures = await findCapturesById(open.map(({ subject }) => subject));
  await commitAll(reindexParked(captures.filter((capture) => !!capture)));
}

async function runReconciliation(mode: KeyMode, run: ReconciliationRun) {
  const progress = (percent: number, step: string) => transact([changeRun(mode, run, { percent, step })]);
  const evidence = {
    ...(await gatherReconciliationData(run, progress)),
    carried: await loadCarriedForward(mode, run),
  };
  const { statement, transfers, findings, notes, unsettled } = tieOut(evidence);
  await progress(85, 'Saving what was found');
  await retryOnStaleRead(() =>
    saveFindings(mode, { from: run.from, to: run.to }, [...compareWithGateway(evidence), ...findings]),
  );
  await refreshDifferences(mode, run);
  await retryOnStaleRead(() => alertOfUnknownOrders(mode, run));
  await commitAll(await prepareSettlementNotes(notes));
  await saveUnsettled(run.id, unsettled);
  const offline = await findOfflineSums(mode, run);
  const result = { payments: evidence.pairs.length, statement: { ...statement, offline }, transfers };
  await transact([changeRun(mode, run, { state: 'done', percent: 100, step: 'Done', result })]);
}

type Payload = TaskPayloads['reconcile'];

async function findRunning({ runId, ...period }: Payload) {
  const run = await findRun(keyMode(), period);
  return run?.id === runId && run.state === 'running' ? run : undefined;
}

/** A user is waiting, so a failure is shown at once instead of being retried in the background. */
async function runOrReportFailure({ payload }: { payload: Payload }) {
  const [mode, run] = [keyMode(), await findRunning(payload)];
  if (!run) return;
  await runReconciliation(mode, run).catch(async (error: unknown) => {
    if (error instanceof Superseded) return;
    log().error('A reconciliation failed', { from: run.from, to: run.to, error });
    const step = error instanceof ApiError ? error.message : 'Something went wrong on our side.';
    await transact([changeRun(mode, run, { state: 'failed', step })]);
  });
}

export const reconcile = onTask('reconcile', runOrReportFailure, async (payload) => {
  const run = await findRunning(payload);
  const step = 'It ran out of time or memory.';
  if (run) await transact([changeRun(keyMode(), run, { state: 'failed', step }, RETRY)]);
});
