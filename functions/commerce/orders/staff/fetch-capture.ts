import { SECOND } from '#shared/time';
import { NotFound } from '../../../platform/errors';
import { fulfilPayment } from '../fulfilment/fulfil';
import { findCapture } from '../fulfilment/store';
import { fetchPayment } from '../razorpay/back-office';
import { isCaptured } from '../razorpay/payment';
import { NotPossible } from './errors';

/** Fetches a payment from Razorpay with our capture of it, which is recorded now if it is missing. */
export async function fetchAndRecordCapture(paymentId: string) {
  const payment = await fetchPayment(paymentId);
  if (!payment) throw new NotFound('That payment');
  if (!isCaptured(payment)) throw new NotPossible('Razorpay has not captured that payment.');
  const wasNews = (await fulfilPayment(payment, payment.created_at * SECOND)) !== 'duplicate';
  const capture = await findCapture(paymentId);
  if (!capture) throw new NotPossible('That payment belongs to another stage.');
  return { payment, capture, wasNews };
}
