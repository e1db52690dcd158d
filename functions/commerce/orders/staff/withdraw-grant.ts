import { financePaymentsApi } from '#shared/finance/payments-api';
import { audit } from '../../../platform/audit';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { findCapture } from '../fulfilment/store';
import { fetchPayment } from '../razorpay/back-office';
import { isCaptured, keyMode } from '../razorpay/payment';
import { prepareReversalBooking } from '../reversals/book';
import { withdrawalOf } from '../reversals/store';
import { NotPossible } from './errors';

export const withdrawGrant = handle(financePaymentsApi.withdrawGrant, async ({ user, input, now }) => {
  const { paymentId, reason } = input;
  const capture = await findCapture(paymentId);
  // Keys of the other mode cannot see the payment, which would look as if it was never captured.
  if (!capture?.granted || capture.mode !== keyMode()) throw new NotFound('A grant for that payment');
  const withdrawal = withdrawalOf(capture, now);
  if (withdrawal.amount === 0) return {};
  const payment = await fetchPayment(paymentId);
  if (payment && isCaptured(payment))
    throw new NotPossible('Razorpay has captured that payment. Refund it instead.');

  await transact([
    ...(await prepareReversalBooking(capture, withdrawal, { bookedAt: now })),
    audit({ actor: user.id, action: 'payment.withdraw', subject: paymentId, reason }),
  ]);
  return {};
});
