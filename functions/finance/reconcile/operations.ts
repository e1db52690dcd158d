import { randomUUID } from 'node:crypto';
import { financeApi } from '#shared/finance/api';
import { lengthInDays, LONGEST_PERIOD_DAYS, type Period, startOfDay } from '#shared/finance/periods';
import { findProfile } from '../../accounts/account';
import { findBooks, isClosed, keyMode, prepareKeeping, requireKeys } from '../../commerce/orders';
import { audit } from '../../platform/audit';
import { InvalidInput, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { CannotResolve, MonthClosed } from '../errors';
import { findUploads } from '../settlements/store';
import { countOpen, findStandings, refreshDifferences } from './standing';
import { findDifference, findPageOfDifferences, findRun, putRun, type Run, saveDifference } from './store';

function checked({ from, to }: Period) {
  if (to < from) throw new InvalidInput('The period ends before it begins.');
  if (lengthInDays({ from, to }) > LONGEST_PERIOD_DAYS)
    throw new InvalidInput(`A period may be ${LONGEST_PERIOD_DAYS} days long.`);
  return { from, to };
}

async function refuseIfClosed(day: string) {
  if (isClosed(await findBooks(keyMode()), day.slice(0, 7))) throw new MonthClosed();
}

export const startReconciliation = handle(financeApi.startReconciliation, async ({ user, input, now }) => {
  const [period, { source }] = [checked(input), input];
  if (startOfDay(period.from) > now) throw new InvalidInput('That period has not begun.');
  await Promise.all([requireKeys(), refuseIfClosed(period.from)]);
  if (source === 'uploads' && (await findUploads(keyMode(), startOfDay(period.from))).length === 0)
    throw new InvalidInput('No uploaded export holds settlements of that period. Upload one first.');

  const run: Run = {
    ...period,
    id: randomUUID(),
    source,
    state: 'running',
    startedAt: now,
    percent: 0,
    step: 'Starting',
  };
  await transact([
    putRun(keyMode(), run),
    enqueue('reconcile', { ...period, runId: run.id }),
    audit({ actor: user.id, action: 'reconciliation.run', subject: `${period.from} to ${period.to}` }),
  ]);
  return run;
});

export const getReconciliation = handle(financeApi.getReconciliation, async ({ input }) => {
  const period = checked(input);
  // Read the run first, so that a finished run is never returned with a stale count.
  const run = await findRun(keyMode(), period);
  return { run: run ?? null, open: countOpen(await refreshDifferences(keyMode(), period)) };
});

export const listDifferences = handle(financeApi.listDifferences, async ({ input }) => {
  const period = checked(input);
  if (!input.cursor) await refreshDifferences(keyMode(), period);
  return findPageOfDifferences(keyMode(), { ...input, ...period });
});

/** The first resolution note is kept. A later one goes only to the audit log. */
export const resolveDifference = handle(
  financeApi.resolveDifference,
  async ({ user, input: { id, note }, now }) => {
    const read = await findDifference(keyMode(), id);
    const [standing] = await findStandings(read ? [read] : []);
    if (!standing) throw new NotFound('That difference');
    await refuseIfClosed(id);
    const { difference, atStake, barToNote, capture } = standing;
    if (barToNote && !difference.resolution) throw new CannotResolve(barToNote);
    const resolution = difference.resolution ?? {
      at: now,
      by: (await findProfile(user.id))?.name ?? user.id,
      note,
      amount: atStake,
    };
    await transact([
      saveDifference(keyMode(), { ...difference, status: 'resolved', resolution }, read),
      ...(capture ? prepareKeeping(capture) : []),
      audit({ actor: user.id, action: 'difference.resolve', subject: id, reason: note }),
    ]);
    return {};
  },
);
