import { financeApi } from '#shared/finance/api';
import { addMonths, boundsOf, monthName, periodOf } from '#shared/finance/periods';
import { pluralize } from '#shared/pluralize';
import { findProfile } from '../../accounts/account';
import {
  closeBooks,
  findBooks,
  findUnrefundedPayments,
  isMonthClosed,
  type KeyMode,
  keyMode,
} from '../../commerce/orders';
import { audit } from '../../platform/audit';
import { ApiError, Busy } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { now } from '../../platform/runtime';
import { RETRY, transact } from '../../platform/table';
import { countOpen, refreshDifferences } from '../reconcile/difference-state';
import { changeRun, findRun } from '../reconcile/store';
import { makeReport } from './make-report';
import { findClosing, putClosing } from './store';

class CannotClose extends ApiError {
  constructor(obstacles: string[]) {
    super(409, 'cannot_close', obstacles.join(' '));
  }
}

async function checkMonthReadiness(mode: KeyMode, month: string) {
  const period = periodOf(month);
  const { start, end } = boundsOf(period);
  const previous = addMonths(month, -1);
  const [books, run, before] = await Promise.all([
    findBooks(mode),
    findRun(mode, period),
    findClosing(mode, previous),
  ]);
  // A format 1 run did not check what it brought forward.
  const isReconciled =
    run?.state === 'done' && run.startedAt >= end && !!run.result?.statement.broughtForwardParts;
  // Only a run started after the previous month's closing has tracked what that month left unsettled.
  const missesCarried = isReconciled && !!before && run.startedAt < before.at;
  const [differences, unreturned] = await Promise.all([
    refreshDifferences(mode, period),
    findUnrefundedPayments(mode),
  ]);
  const open = countOpen(differences);
  const listed = new Set(differences.map(({ subject }) => subject));
  // The current keys cannot see a payment of the other mode, so no run lists it.
  const missesUnreturned = unreturned.some(
    ({ id, capturedAt, flag }) =>
      capturedAt >= start && capturedAt < end && flag !== 'otherMode' && !listed.has(id),
  );
  const earlier = books.find((entry) => entry.month < month && !isMonthClosed(books, entry.month));
  const obstacles = isMonthClosed(books, month)
    ? ['A later month is closed, and this one with it.']
    : [
        now() < end && `${monthName(month)} has not ended.`,
        earlier && `Close ${monthName(earlier.month)} first.`,
        !isReconciled && 'Reconcile the whole month once it has ended.',
        missesCarried && `Reconcile again, to bring forward what ${monthName(previous)} left unsettled.`,
        isReconciled &&
          missesUnreturned &&
          'Reconcile again: we hold a payment that the last run did not list.',
        open > 0 && `Resolve ${pluralize(open, 'open difference')}.`,
      ].filter((obstacle) => typeof obstacle === 'string');
  return { run, obstacles, documents: books.find((entry) => entry.month === month)?.documents ?? 0 };
}

export const getReport = handle(
  financeApi.getReport,
  async ({ input: { month } }) =>
    (await findClosing(keyMode(), month))?.report ?? makeReport(keyMode(), month),
);

export const getMonth = handle(financeApi.getMonth, async ({ input: { month } }) => {
  const closed = await findClosing(keyMode(), month);
  return { closed, obstacles: closed ? [] : (await checkMonthReadiness(keyMode(), month)).obstacles };
});

export const closeMonth = handle(financeApi.closeMonth, async ({ user, input: { month, note }, now: at }) => {
  const mode = keyMode();
  if (await findClosing(mode, month)) return {};
  const { run, obstacles, documents } = await checkMonthReadiness(mode, month);
  if (!run || obstacles.length > 0) throw new CannotClose(obstacles);
  const [report, profile] = await Promise.all([makeReport(mode, month), findProfile(user.id)]);
  // The report reads an eventually consistent index, which can miss a document issued a moment ago.
  if (report.net.invoices + report.net.creditNotes !== documents) throw new Busy();
  await transact([
    putClosing(mode, month, { at, by: profile?.name ?? user.id, note, runId: run.id, report }),
    closeBooks(mode, month, documents),
    changeRun(mode, run, { state: 'done' }, RETRY),
    audit({ actor: user.id, action: 'month.close', subject: month, reason: note }),
  ]);
  return {};
});
