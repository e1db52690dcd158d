import { randomUUID } from 'node:crypto';
import { financeApi } from '#shared/finance/api';
import { lengthInDays, LONGEST_PERIOD_DAYS, type Period, startOfDay } from '#shared/finance/periods';
import { findProfile } from '../../accounts/account';
import { findBooks, isMonthClosed, keyMode, prepareKeepPayment, requireKeys } from '../../commerce/orders';
import { audit } from '../../platform/audit';
import { InvalidInput, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { CannotResolve, MonthClosed } from '../errors';
import { findUploads } from '../settlements/store';
import { countOpen, findDifferenceStates, refreshDifferences } from './difference-state';
import {
  findDifference,
  findPageOfDifferences,
  findRun,
  putRun,
  type ReconciliationRun,
  saveDifference,
} from './store';

function validatePeriod({ from, to }: Period) {
  if (to < from) throw new InvalidInput('The period ends before it begins.');
  if (lengthInDays({ from, to }) > LONGEST_PERIOD_DAYS)
    throw new InvalidInput(`A period may be ${LONGEST_PERIOD_DAYS} days long.`);
  return { from, to };
}

async function requireOpenMonth(day: string) {
  if (isMonthClosed(await findBooks(keyMode()), day.slice(0, 7))) throw new MonthClosed();
}

export const startReconciliation = handle(financeApi.startReconciliation, async ({ user, input, now }) => {
  const [period, { source }] = [validatePeriod(input), input];
  if (startOfDay(period.from) > now) throw new InvalidInput('That period has not begun.');
  await Promise.all([requireKeys(), requireOpenMonth(period.from)]);
  if (source === 'uploads' && (await findUploads(keyMode(), startOfDay(period.from))).length === 0)
    throw new InvalidInput('No uploaded export holds settlements of that period. Upload one first.');

  const run: ReconciliationRun = {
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
  const period = validatePeriod(input);
  // Read the run first, so that a finished run is never returned with a stale count.
  const run = await findRun(keyMode(), period);
  return { run: run ?? null, open: countOpen(await refreshDifferences(keyMode(), period)) };
});

export const listDifferences = handle(financeApi.listDifferences, async ({ input }) => {
  const period = validatePeriod(input);
  if (!input.cursor) await refreshDifferences(keyMode(), period);
  const page = await findPageOfDifferences(keyMode(), { ...input, ...period });
  const open = await findDifferenceStates(page.items.filter(({ status }) => status === 'open'));
  const blockers = new Map(open.map(({ difference, noteBlockedBy }) => [difference.id, noteBlockedBy]));
  return { ...page, items: page.items.map((item) => ({ ...item, noteBlockedBy: blockers.get(item.id) })) };
});

/** The first resolution note is kept. A later one goes only to the audit log. */
export const resolveDifference = handle(
  financeApi.resolveDifference,
  async ({ user, input: { id, note }, now }) => {
    const read = await findDifference(keyMode(), id);
    const [standing] = await findDifferenceStates(read ? [read] : []);
    if (!standing) throw new NotFound('That difference');
    await requireOpenMonth(id);
    const { difference, amountOwed, noteBlockedBy, capture } = standing;
    if (noteBlockedBy && !difference.resolution) throw new CannotResolve(noteBlockedBy);
    const resolution = difference.resolution ?? {
      at: now,
      by: (await findProfile(user.id))?.name ?? user.id,
      note,
      amount: amountOwed,
    };
    await transact([
      saveDifference(keyMode(), { ...difference, status: 'resolved', resolution }, read),
      ...(capture ? prepareKeepPayment(capture) : []),
      audit({ actor: user.id, action: 'difference.resolve', subject: id, reason: note }),
    ]);
    return {};
  },
);
