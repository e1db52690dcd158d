import pMap from 'p-map';
import { formatMoney } from '#shared/commerce/money';
import type { Difference } from '#shared/finance/api';
import type { Period } from '#shared/finance/periods';
import type { DifferenceKind } from '#shared/finance/rules';
import {
  type Capture,
  findBooks,
  findCapturesById,
  findOutstanding,
  findReversal,
  isMonthClosed,
  type KeyMode,
  type Outstanding,
} from '../../commerce/orders';
import { retryOnStaleRead, transact } from '../../platform/table';
import { findDifferences, saveDifference } from './store';

/** Kinds that a grant, refund, withdrawal or undo can fix. Others end with a note or a later run. */
const FIXABLE_KINDS = new Set<DifferenceKind>([
  'capturedNotGranted',
  'grantedNotCaptured',
  'amountDiffers',
  'paidTwice',
  'unknownOrder',
]);

/** A difference, updated to its payment's current state. */
interface DifferenceState {
  difference: Difference;
  /** The amount that resolving with a note would accept as it is. */
  amountOwed: number;
  /** Why a note cannot resolve the difference now. */
  noteBlockedBy?: string;
  capture?: Capture;
}

const asStored = (difference: Difference): DifferenceState => ({ difference, amountOwed: difference.amount });

const asFixed = (difference: Difference, outcome: string): DifferenceState => ({
  difference: { ...difference, status: difference.resolution ? 'resolved' : 'cleared', outcome },
  amountOwed: 0,
});

const REFUND_OWED = 'A student is owed this money. Refund all of it, unless the purchase can be granted.';

function noteBlocker(
  isOwed: boolean,
  { overturnedAmount, isRefundPending, hasRefundFailed, isDisputed }: Outstanding,
) {
  if (isRefundPending)
    return 'A refund of this payment is still pending. Wait until Razorpay has processed it.';
  if (overturnedAmount > 0)
    return 'Money has come back on this payment. Undo that in the books first, from the alerts.';
  // If Razorpay cannot refund, finance must be able to pay by other means and close the month.
  return isOwed && !hasRefundFailed && !isDisputed ? REFUND_OWED : undefined;
}

function describeRefundProgress(
  capture: Capture,
  { amount, overturnedAmount, isRefundPending, hasRefundFailed }: Outstanding,
) {
  const sentences = [
    amount < capture.amount && `Only ${formatMoney(capture.amount - amount)} of it has gone back.`,
    overturnedAmount > 0 &&
      `${formatMoney(overturnedAmount)} has come back to us. Undo that from the alerts first.`,
    isRefundPending && 'A refund is pending.',
    hasRefundFailed && !isRefundPending && overturnedAmount === 0 && 'A refund of it failed.',
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** For a payment that we hold and perhaps should not. */
async function stateOfHeldPayment(difference: Difference, capture: Capture): Promise<DifferenceState> {
  const { kind, resolution } = difference;
  if (capture.granted && !(kind === 'paidTwice' && capture.flag === 'paidTwice'))
    return asFixed(difference, 'The purchase has since been granted.');
  if (capture.kept && !capture.orderId) return asFixed(difference, 'Finance has kept the payment.');
  const outstanding = await findOutstanding(capture);
  const { amount } = outstanding;
  if (amount === 0) return asFixed(difference, 'All of the payment has since gone back.');

  const isOwed = !capture.granted && !!capture.orderId;
  // Format 1 stored no amount with a note, and saved any refund's reason as a note.
  const accepted = resolution?.amount ?? (isOwed || outstanding.wasRefundTried ? 0 : amount);
  const holds = !!resolution && amount <= accepted;
  return {
    difference: {
      ...difference,
      amount,
      status: holds ? 'resolved' : 'open',
      resolution: holds ? resolution : undefined,
      outcome: describeRefundProgress(capture, outstanding),
    },
    amountOwed: amount,
    noteBlockedBy: noteBlocker(isOwed, outstanding),
    capture,
  };
}

async function currentStateOf(difference: Difference, capture?: Capture): Promise<DifferenceState> {
  const { kind, subject, paymentId, orderId, status, resolution, amount } = difference;
  if (kind === 'disputed' && paymentId) {
    const isWon = (await findReversal(paymentId, subject))?.status === 'won';
    return isWon ? asFixed(difference, 'It has since been won.') : asStored(difference);
  }
  if (!FIXABLE_KINDS.has(kind) || !paymentId) return asStored(difference);
  if (subject !== paymentId) {
    const reversal = await findReversal(paymentId, subject);
    const isUndone = reversal?.undone && !reversal.bookedAt;
    return isUndone ? asFixed(difference, 'It has since been undone in the books.') : asStored(difference);
  }
  // We have no capture of the payment, so it has been neither granted nor refunded.
  if (!capture) {
    if (!orderId || status === 'cleared') return asStored(difference);
    const unresolved: Difference = resolution
      ? { ...difference, status: 'open', resolution: undefined }
      : difference;
    return { difference: unresolved, amountOwed: amount, noteBlockedBy: REFUND_OWED };
  }
  // These two kinds are errors in our record of the payment, which a grant does not fix.
  const isMisrecorded = kind === 'amountDiffers' && !capture.flag;
  if (kind !== 'grantedNotCaptured' && !isMisrecorded) return stateOfHeldPayment(difference, capture);
  const isReversed = capture.reversed === capture.amount;
  return isReversed ? asFixed(difference, 'The purchase has since been taken back.') : asStored(difference);
}

export async function findDifferenceStates(differences: Difference[]) {
  const ids = differences.flatMap(({ kind, paymentId }) => (FIXABLE_KINDS.has(kind) && paymentId) || []);
  const captures = new Map((await findCapturesById(ids)).map((capture) => [capture?.id, capture]));
  return pMap(differences, (each) => currentStateOf(each, captures.get(each.paymentId)), { concurrency: 20 });
}

/**
 * Updates a period's differences to their payments' current state and stores them, so that a list can filter
 * by status and closing the month can freeze them. A closed month's differences stay unchanged.
 */
export const refreshDifferences = (mode: KeyMode, { from, to }: Period) =>
  retryOnStaleRead(async () => {
    const [books, stored] = await Promise.all([findBooks(mode), findDifferences(mode, { from, to })]);
    const changeable = stored.filter(({ id }) => !isMonthClosed(books, id.slice(0, 7)));
    const current = new Map(
      (await findDifferenceStates(changeable)).map(({ difference }) => [difference.id, difference]),
    );
    async function refresh(read: Difference) {
      const next = current.get(read.id) ?? read;
      if (next.status !== read.status || next.amount !== read.amount || next.outcome !== read.outcome)
        await transact([saveDifference(mode, next, read)]);
      return next;
    }
    return pMap(stored, refresh, { concurrency: 20 });
  });

export const countOpen = (differences: Difference[]) =>
  differences.filter(({ status }) => status === 'open').length;
