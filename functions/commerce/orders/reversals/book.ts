import { formatMoney, shareOf } from '#shared/commerce/money';
import { purchasePath } from '#shared/commerce/orders/checkout';
import { goodsPhrase } from '#shared/commerce/orders/goods';
import { sumOf } from '#shared/sum';
import { joinSentences, msg, phrase } from '#shared/text/messages';
import { notifyAndMail } from '../../../community/notifications';
import { invalidate } from '../../../platform/invalidations';
import { enqueue } from '../../../platform/tasks/store';
import { type Capture, saveCapture } from '../fulfilment/store';
import { planPhrase, type Order } from '../model';
import { productOf, type ReversedShare, type TakenBack } from '../products';
import { isStaleTest } from '../razorpay/payment';
import { loadOrder, saveOrder } from '../store';
import { findReversalsOf, type Reversal, saveReversal } from './store';

function notifyStudent(order: Order, { kind, amount }: Reversal, back?: TakenBack) {
  const { id, userId, plan } = order;
  const money = { amount: formatMoney(amount) };
  const { title, cause } = {
    refund: {
      title: phrase('We refunded {amount}', money),
      cause: msg('It usually reaches you in 5-7 working days.'),
    },
    dispute: { title: phrase('Your bank reversed {amount}', money), cause: msg('The payment was disputed.') },
    withdrawal: {
      title: msg('Your purchase was withdrawn'),
      cause: msg(
        isStaleTest(order)
          ? 'It was a test payment, and no money was taken.'
          : 'Its payment never reached us.',
      ),
    },
  }[kind];
  const body = joinSentences(
    phrase('This is about {plan}.', { plan: planPhrase(plan) }),
    cause,
    !!back?.taken &&
      phrase('Taken off your account: {goods}.', { goods: goodsPhrase(back.taken, back.unit, plan.words) }),
  );
  return [
    ...notifyAndMail(userId, { kind: 'payment', title, body, path: purchasePath(id) }, msg('See your order')),
    invalidate(userId, 'orders'),
  ];
}

/** The part of a payment that paid for the purchase. A customer-borne fee on top is refunded last. */
export const amountForGoods = ({ amount, granted }: Capture, { quote }: Order) =>
  granted ? Math.min(amount, quote.total) : amount;

/**
 * The writes that book a processed refund, a lost dispute or a withdrawal: what it bought is taken back
 * and a credit note follows. A parked payment granted nothing and has no invoice.
 */
export async function prepareReversalBooking(
  capture: Capture,
  read: Reversal,
  changes: Partial<Reversal> & { bookedAt: number },
) {
  const reversal = { ...read, ...changes };
  const reversed = Math.min(capture.amount, (capture.reversed ?? 0) + reversal.amount);
  const writes = [saveCapture(capture, { reversed })];
  if (!capture.orderId) return [...writes, saveReversal(read, changes)];

  const order = await loadOrder(capture.orderId);
  const paid = amountForGoods(capture, order);
  const whole = reversed >= paid;
  const earlier = sumOf(
    await findReversalsOf(capture.id),
    ({ takenBack: part }) => (part?.taken ?? 0) + (part?.shortfall ?? 0),
  );
  // Rounding the running total makes many small refunds add up to exactly the whole.
  const share: ReversedShare = (size) => Math.max(0, shareOf(size, Math.min(reversed, paid), paid) - earlier);
  const back = capture.granted ? await productOf(order.plan).takeBack(order, share, whole) : undefined;
  const takenBack = (order.returned?.takenBack ?? 0) + (back?.taken ?? 0);
  const onOrder = {
    returned: { amount: reversed, whole, kind: reversal.kind, takenBack },
    ...(order.status === 'parked' && whole && { reason: msg('This payment has been returned to you.') }),
  };
  return [
    ...writes,
    saveReversal(read, {
      ...changes,
      takenBack: back && { unit: back.unit, taken: back.taken, shortfall: back.shortfall },
    }),
    // Saved even if unchanged, so that the optimistic lock detects a concurrent erasure.
    saveOrder(order, order.paymentId === capture.id ? onOrder : {}),
    ...(back ? [enqueue('issueCreditNote', { paymentId: capture.id, reversalId: reversal.id })] : []),
    ...(order.erased ? [] : [...(back?.writes ?? []), ...notifyStudent(order, reversal, back)]),
  ];
}
