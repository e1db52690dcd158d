import { randomUUID } from 'node:crypto';
import { financeApi } from '#shared/api/finance';
import { lengthInDays, LONGEST_PERIOD_DAYS, type Period, startOfDay } from '#shared/payments/periods';
import { findProfile } from '../../account';
import { findBooks, isClosed, keyMode, prepareKeeping, requireKeys } from '../../orders';
import { audit } from '../../platform/audit';
import { InvalidInput, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { MonthClosed } from '../errors';
import { findUploads } from '../settlements/store';
import {
  findDifference,
  findDifferences,
  findPageOfDifferences,
  findRun,
  putRun,
  type Run,
  saveDifference,
} from './store';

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
  // The run first, so that a finished one never comes with the count from before it.
  const run = await findRun(keyMode(), period);
  return { run: run ?? null, open: (await findDifferences(keyMode(), { ...period, status: 'open' })).length };
});

export const listDifferences = handle(financeApi.listDifferences, ({ input }) =>
  findPageOfDifferences(keyMode(), { ...input, ...checked(input) }),
);

/** The first note stands. A later one is in the audit log alone, since it may come with a grant or a refund. */
export const resolveDifference = handle(
  financeApi.resolveDifference,
  async ({ user, input: { id, note }, now }) => {
    const difference = await findDifference(keyMode(), id);
    if (!difference) throw new NotFound('That difference');
    await refuseIfClosed(id);
    const resolution = difference.resolution ?? {
      at: now,
      by: (await findProfile(user.id))?.name ?? user.id,
      note,
    };
    await transact([
      saveDifference(keyMode(), { ...difference, status: 'resolved', resolution }, difference),
      ...(difference.kind === 'unknownOrder' ? await prepareKeeping(difference.subject) : []),
      audit({ actor: user.id, action: 'difference.resolve', subject: id, reason: note }),
    ]);
    return {};
  },
);
