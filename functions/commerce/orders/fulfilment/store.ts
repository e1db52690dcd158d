import { monthsOf } from '#shared/finance/periods';
import type { PaymentFlag } from '#shared/finance/rules';
import { istDay, istMonth } from '#shared/time';
import { retryIfChanged } from '../../../platform/revisions';
import { now } from '../../../platform/runtime';
import { getItem, getItems, put, queryAll, RETRY, sortable, unchanged } from '../../../platform/table';
import type { KeyMode } from '../model';

/** One per captured payment, never deleted. It is the idempotency marker that prevents a second grant. */
export interface Capture {
  id: string;
  mode: KeyMode;
  gatewayOrderId?: string;
  orderId?: string;
  userId?: string;
  amount: number;
  currency: string;
  method?: string;
  wallet?: string;
  fee?: number;
  tax?: number;
  reference?: string;
  capturedAt: number;
  granted: boolean;
  grantedAt?: number;
  flag?: PaymentFlag;
  /** The amount returned through processed refunds and lost disputes. */
  reversed?: number;
  /** Finance chose to keep this payment without an order, or to let this test purchase stand. */
  kept?: true;
  /** Optimistic lock: incremented by every write, 0 before the first. */
  version: number;
}

/** An uncaptured payment, in the furthest state that we have seen. */
export interface PaymentAttempt {
  id: string;
  /** `released` means authorised, then returned without a capture. */
  state: 'failed' | 'authorized' | 'released';
  method?: string;
  reason?: string;
}

const captureKey = (paymentId: string) => ({ pk: `PAYMENT#${paymentId}`, sk: 'CAPTURE' });
const capturesOf = (mode: KeyMode, month: string) => `CAPTURES#${mode}#${month}`;
const parkedOf = (mode: KeyMode) => `CAPTURES#${mode}#parked`;
const attemptKey = (orderId: string, paymentId: string) => ({
  pk: `ORDER#${orderId}`,
  sk: `ATTEMPT#${paymentId}`,
});

export const findCapture = (paymentId: string) =>
  getItem<Capture>(captureKey(paymentId), { consistent: true });

export const findCapturesById = (paymentIds: string[]) =>
  getItems<Capture>(paymentIds.map(captureKey), { consistent: true });

export async function findCaptures(mode: KeyMode, start: number, end: number) {
  const months = monthsOf({ from: istDay(start), to: istDay(end - 1) }).map((month) =>
    queryAll<Capture>({
      index: 'gsi1',
      pk: capturesOf(mode, month),
      from: sortable(start),
      upTo: sortable(end - 1),
    }),
  );
  return (await Promise.all(months)).flat();
}

/** A parked payment was neither granted nor refunded, and waits for finance. */
export const isParked = ({ granted, kept, reversed, amount }: Capture) =>
  !granted && !kept && reversed !== amount;

/** Format 1 left payments without an order out of the parked index. Saving them again adds them. */
export const reindexParked = (captures: (Capture & { gsi2pk?: string })[]) =>
  captures.filter((capture) => isParked(capture) && !capture.gsi2pk).map((capture) => saveCapture(capture));

/** Newest first. */
export const findParkedPayments = (mode: KeyMode) =>
  queryAll<Capture>({ index: 'gsi2', pk: parkedOf(mode), descending: true });

/** Optimistic lock: applies only if the capture is unchanged since `read`, or still absent. */
export function saveCapture(read: Capture, changes: Partial<Capture> = {}) {
  const capture = { ...read, ...changes, version: read.version + 1 };
  const time = sortable(capture.capturedAt);
  const parked = isParked(capture);
  return put(
    {
      ...capture,
      ...captureKey(capture.id),
      type: 'capture',
      grantedAt: capture.granted ? (capture.grantedAt ?? now()) : undefined,
      gsi1pk: capturesOf(capture.mode, istMonth(capture.capturedAt)),
      gsi1sk: time,
      gsi2pk: parked ? parkedOf(capture.mode) : undefined,
      gsi2sk: parked ? time : undefined,
    },
    retryIfChanged('version', read.version),
  );
}

export const findPaymentAttempts = (orderId: string) =>
  queryAll<PaymentAttempt & { at: number }>({ pk: `ORDER#${orderId}`, prefix: 'ATTEMPT#' });

export const findPaymentAttempt = (orderId: string, paymentId: string) =>
  getItem<PaymentAttempt>(attemptKey(orderId, paymentId), { consistent: true });

export const putPaymentAttempt = (orderId: string, attempt: PaymentAttempt, read?: PaymentAttempt) =>
  put(
    { ...attemptKey(orderId, attempt.id), type: 'paymentAttempt', ...attempt, at: now() },
    { if: unchanged('state', read?.state), orElse: RETRY },
  );
