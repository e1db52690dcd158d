import { monthsOf } from '#shared/finance/periods';
import type { Flag } from '#shared/finance/rules';
import { istDay, istMonth } from '#shared/time';
import { asRead } from '../../../platform/revisions';
import { now } from '../../../platform/runtime';
import { getItem, getItems, put, queryAll, RETRY, sortable, unchanged } from '../../../platform/table';
import type { KeyMode } from '../model';

/** One for each captured payment, for ever. That it exists is what makes a grant happen only once. */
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
  flag?: Flag;
  /** How much has gone back, by processed refunds and lost disputes. */
  reversed?: number;
  /** Finance chose to leave it as it is: a payment without an order, or a test payment's purchase. */
  kept?: true;
  /** Raised by every write, and 0 before the first. */
  version: number;
}

/** A payment that has not been captured, by the furthest state in which we have seen it. */
export interface Attempt {
  id: string;
  /** `released` was authorised, and given back without a capture. */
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

/** Its payer has neither a purchase nor their money. */
export const isParked = ({ granted, kept, reversed, amount }: Capture) =>
  !granted && !kept && reversed !== amount;

/** Format 1 left payments without an order out of the index of parked ones. Saving them puts them in. */
export const reindexParked = (captures: (Capture & { gsi2pk?: string })[]) =>
  captures.filter((capture) => isParked(capture) && !capture.gsi2pk).map((capture) => saveCapture(capture));

/** The latest first. */
export const findParked = (mode: KeyMode) =>
  queryAll<Capture>({ index: 'gsi2', pk: parkedOf(mode), descending: true });

/** Applies only to the capture as it was read, or as one that did not exist. */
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
    asRead('version', read.version),
  );
}

export const findAttemptsOf = (orderId: string) =>
  queryAll<Attempt & { at: number }>({ pk: `ORDER#${orderId}`, prefix: 'ATTEMPT#' });

export const findAttempt = (orderId: string, paymentId: string) =>
  getItem<Attempt>(attemptKey(orderId, paymentId), { consistent: true });

export const putAttempt = (orderId: string, attempt: Attempt, read?: Attempt) =>
  put(
    { ...attemptKey(orderId, attempt.id), type: 'paymentAttempt', ...attempt, at: now() },
    { if: unchanged('state', read?.state), orElse: RETRY },
  );
