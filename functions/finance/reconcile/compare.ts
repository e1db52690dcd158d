import { CURRENCY, formatMoney } from '#shared/commerce/money';
import { describeGoods } from '#shared/commerce/orders/goods';
import { type DifferenceKind, type PaymentFlag, PAYMENT_FLAGS } from '#shared/finance/rules';
import { type GatewayPayment, isCaptured, isOverturned, type Order, paysTotal } from '../../commerce/orders';
import type { ReconciliationData, Finding, PaymentPair } from './model';

const KIND_OF_FLAG: Record<PaymentFlag, DifferenceKind> = {
  unknownOrder: 'unknownOrder',
  wrongAmount: 'amountDiffers',
  wrongCurrency: 'amountDiffers',
  secondPayment: 'paidTwice',
  paidTwice: 'paidTwice',
  otherMode: 'capturedNotGranted',
  alreadyRefunded: 'capturedNotGranted',
  couponUsedUp: 'capturedNotGranted',
  soldOut: 'capturedNotGranted',
  creditGone: 'capturedNotGranted',
  quoteLapsed: 'capturedNotGranted',
  accountErased: 'capturedNotGranted',
};

/** The flag that a capture we never recorded would have been parked with. */
function flagOfUnrecordedCapture(payment: GatewayPayment, order?: Order): PaymentFlag | undefined {
  if (!order) return 'unknownOrder';
  if (order.status === 'paid') return 'secondPayment';
  if (payment.currency !== CURRENCY) return 'wrongCurrency';
  return paysTotal(payment, order.quote.total) ? undefined : 'wrongAmount';
}

function comparePayment({ id, at, ours, theirs, order, overturnedAmount = 0 }: PaymentPair): Finding[] {
  const found = (kind: DifferenceKind, amount: number, detail: string) => [
    {
      kind,
      at,
      subject: id,
      paymentId: id,
      orderId: ours?.orderId ?? order?.id,
      amount,
      detail: `${detail}.`,
    },
  ];
  const reversed = ours?.reversed ?? 0;
  if (!theirs || !isCaptured(theirs)) {
    if (!ours?.granted || reversed === ours.amount) return [];
    const detail = theirs ? `Razorpay shows it as ${theirs.status}` : 'Razorpay does not know this payment';
    return found('grantedNotCaptured', ours.amount - reversed, detail);
  }

  // Razorpay counts a pending refund as refunded, although it may still fail.
  const kept =
    theirs.amount - (ours ? Math.max(0, reversed - overturnedAmount) : (theirs.amount_refunded ?? 0));
  if (kept <= 0) return [];
  if (ours && ours.amount !== theirs.amount) {
    const detail = `We recorded ${formatMoney(ours.amount)}, and Razorpay captured ${formatMoney(theirs.amount)}`;
    return found('amountDiffers', Math.abs(theirs.amount - ours.amount), detail);
  }
  const flag = ours ? ours.flag : flagOfUnrecordedCapture(theirs, order);
  // Any other flag on a granted payment was overridden by finance.
  if (ours?.granted && flag !== 'paidTwice') return [];
  if (flag) return found(KIND_OF_FLAG[flag], kept, PAYMENT_FLAGS[flag]);
  return found('capturedNotGranted', kept, 'Neither a webhook nor the checkout told us of the capture');
}

function compareRefund({ theirs, ours }: ReconciliationData['refunds'][number]): Finding[] {
  const { id: subject, createdAt: at, paymentId, orderId, amount, takenBack } = ours;
  const about = { subject, at, paymentId, orderId, amount };
  if (theirs.status === 'failed') {
    const detail = 'We credited this refund as processed, and Razorpay now shows it as failed.';
    return ours.bookedAt ? [{ ...about, kind: 'amountDiffers', detail }] : [];
  }
  const shortfall = takenBack?.shortfall
    ? ` ${describeGoods(takenBack.shortfall, takenBack.unit)} had already been used.`
    : '';
  const detail = `The refund is ${theirs.status}, and did not start in this console.${shortfall}`;
  return ours.outside ? [{ ...about, kind: 'refundedOutside', detail }] : [];
}

/** The differences between our orders and Razorpay's payments. */
export function compareWithGateway({ start, pairs, refunds, disputes }: ReconciliationData): Finding[] {
  const disputed = disputes
    .filter(({ status }) => status !== 'won' && status !== 'closed')
    .map(({ id: subject, createdAt, bookedAt, paymentId, orderId, amount, status, cause, respondBy }) => ({
      kind: 'disputed' as const,
      at: createdAt >= start ? createdAt : (bookedAt ?? start),
      subject,
      paymentId,
      orderId,
      amount,
      detail: `The dispute is ${status}${cause ? `. Its reason is: ${cause}` : ''}.`.replaceAll('_', ' '),
      respondBy: bookedAt ? undefined : respondBy,
    }));
  const overturned = disputes
    .filter(isOverturned)
    .map(({ id: subject, createdAt, bookedAt = start, paymentId, orderId, amount }) => ({
      kind: 'amountDiffers' as const,
      at: createdAt >= start ? createdAt : bookedAt,
      subject,
      paymentId,
      orderId,
      amount,
      detail: 'We credited this dispute as lost, and Razorpay now shows it as won.',
    }));
  return [...pairs.flatMap(comparePayment), ...refunds.flatMap(compareRefund), ...disputed, ...overturned];
}
