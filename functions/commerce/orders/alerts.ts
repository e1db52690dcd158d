import { DAY, MINUTE } from '#shared/time';
import { reportCount } from '../../platform/metrics';
import { now } from '../../platform/runtime';
import { findCaptures, findParkedPayments } from './fulfilment/store';
import type { KeyMode } from './model';
import { keyMode } from './razorpay/payment';
import { findOpenReversals, isOpenReversal, isOverturned, type Reversal } from './reversals/store';
import { findLastWebhook } from './webhooks/store';

const LOOK_BACK = 7 * DAY;
const DISPUTE_WARNING = 3 * DAY;

/** A webhook may normally arrive this long after the browser's report of a payment. */
const WEBHOOK_GRACE = 10 * MINUTE;

/** No webhooks may just mean no sales. A payment captured after the last webhook shows an outage. */
async function findWebhookOutage(mode: KeyMode) {
  const lastHeardAt = await findLastWebhook();
  const [start, end] = [Math.max((lastHeardAt ?? 0) + MINUTE, now() - LOOK_BACK), now() - WEBHOOK_GRACE];
  const payments = start < end ? (await findCaptures(mode, start, end)).length : 0;
  return payments > 0 ? { payments, lastHeardAt } : undefined;
}

export async function findPaymentAlerts() {
  const mode = keyMode();
  const [quiet, parked, reversals] = await Promise.all([
    findWebhookOutage(mode),
    findParkedPayments(mode),
    findOpenReversals(mode),
  ]);
  return {
    mode,
    quiet,
    parked,
    open: reversals.filter(isOpenReversal),
    overturned: reversals.filter(isOverturned),
  };
}

export const isDueSoon = ({ status, respondBy = Infinity }: Reversal) =>
  status !== 'under_review' && respondBy < now() + DISPUTE_WARNING;

/** Publishes the finance console's alert counts as metrics, for the CloudWatch alarms. */
export async function reportPaymentMetrics() {
  const { quiet, parked, open } = await findPaymentAlerts();
  const due = open.filter(isDueSoon);
  reportCount('ParkedPayments', parked.length);
  reportCount('PaymentsWithoutWebhook', quiet?.payments ?? 0);
  reportCount('DisputesDueSoon', due.length);
}
