import { DAY, MINUTE } from '#shared/time';
import { reportCount } from '../../platform/metrics';
import { now } from '../../platform/runtime';
import { findCaptures, findParked } from './fulfilment/store';
import type { KeyMode } from './model';
import { keyMode } from './razorpay/payment';
import { findOpenReversals, isOpen, isOverturned, type Reversal } from './reversals/store';
import { findLastWebhook } from './webhooks/store';

const WATCHED = 7 * DAY;
const DISPUTE_WARNING = 3 * DAY;

/** A webhook may normally arrive this long after the browser's report of a payment. */
const GRACE = 10 * MINUTE;

/** No webhooks may just mean no sales. A payment captured after the last webhook shows an outage. */
async function findQuiet(mode: KeyMode) {
  const lastHeardAt = await findLastWebhook();
  const [start, end] = [Math.max((lastHeardAt ?? 0) + MINUTE, now() - WATCHED), now() - GRACE];
  const payments = start < end ? (await findCaptures(mode, start, end)).length : 0;
  return payments > 0 ? { payments, lastHeardAt } : undefined;
}

export async function findAlerts() {
  const mode = keyMode();
  const [quiet, parked, reversals] = await Promise.all([
    findQuiet(mode),
    findParked(mode),
    findOpenReversals(mode),
  ]);
  return { mode, quiet, parked, open: reversals.filter(isOpen), overturned: reversals.filter(isOverturned) };
}

export const isDueSoon = ({ status, respondBy = Infinity }: Reversal) =>
  status !== 'under_review' && respondBy < now() + DISPUTE_WARNING;

/** Publishes the finance console's alert counts as metrics, for the CloudWatch alarms. */
export async function watchPayments() {
  const { quiet, parked, open } = await findAlerts();
  const due = open.filter(isDueSoon);
  reportCount('ParkedPayments', parked.length);
  reportCount('PaymentsWithoutWebhook', quiet?.payments ?? 0);
  reportCount('DisputesDueSoon', due.length);
}
