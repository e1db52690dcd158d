import { financePaymentsApi } from '#shared/finance/payments-api';
import { audit } from '../../../platform/audit';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { findCapture, saveCapture } from '../fulfilment/store';
import { NotPossible } from './errors';

export const keepPayment = handle(
  financePaymentsApi.keepPayment,
  async ({ user, input: { paymentId, reason } }) => {
    const capture = await findCapture(paymentId);
    if (!capture) throw new NotFound('That payment');
    if (capture.orderId)
      throw new NotPossible('A student is waiting for that payment. Grant it or refund it.');
    if (capture.kept) return {};
    await transact([
      saveCapture(capture, { kept: true }),
      audit({ actor: user.id, action: 'payment.keep', subject: paymentId, reason }),
    ]);
    return {};
  },
);
