import { financePaymentsApi } from '#shared/finance/payments-api';
import { audit } from '../../../platform/audit';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { findCapture } from '../fulfilment/store';
import { fetchDispute, fetchRefund } from '../razorpay/back-office';
import { findReversal, isOverturned, isMoneyRetained, saveReversal } from '../reversals/store';
import { prepareReversalUndo } from '../reversals/undo';
import { NotPossible } from './errors';

export const undoReversal = handle(financePaymentsApi.undoReversal, async ({ user, input, now }) => {
  const { paymentId, reversalId, reason } = input;
  const [capture, reversal] = await Promise.all([
    findCapture(paymentId),
    findReversal(paymentId, reversalId),
  ]);
  if (!capture || !reversal || reversal.kind === 'withdrawal') throw new NotFound('That refund or dispute');
  const { kind, bookedAt } = reversal;
  if (!bookedAt && reversal.undone) return {};
  if (!bookedAt) throw new NotPossible(`That ${kind} took nothing back, so there is nothing to undo.`);

  const { status } = await (kind === 'refund' ? fetchRefund : fetchDispute)(reversalId);
  if (!isMoneyRetained(status)) {
    if (isOverturned(reversal)) await transact([saveReversal(reversal, { status, reportedAt: now })]);
    throw new NotPossible(
      `Razorpay shows that ${kind} as ${status.replaceAll('_', ' ')}, so it stays in the books.`,
    );
  }
  await transact([
    ...(await prepareReversalUndo(capture, { ...reversal, bookedAt }, status)),
    audit({ actor: user.id, action: 'payment.undoReversal', subject: paymentId, reason }),
  ]);
  return {};
});
