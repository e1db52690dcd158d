import { formatMoney } from '#shared/commerce/money';
import { purchasePath } from '#shared/commerce/orders/checkout';
import { goodsPhrase } from '#shared/commerce/orders/goods';
import { splitQuote } from '#shared/commerce/orders/quote';
import { sumOf } from '#shared/sum';
import { joinSentences, msg, phrase } from '#shared/text/messages';
import { notifyAndMail } from '../../../community/notifications';
import { Busy } from '../../../platform/errors';
import { invalidate } from '../../../platform/invalidations';
import { now } from '../../../platform/runtime';
import { enqueue } from '../../../platform/tasks/store';
import { explainParkReason } from '../fulfilment/park-reasons';
import { type Capture, saveCapture } from '../fulfilment/store';
import { prepareCreditNote } from '../invoices/credit-note';
import { prepareNumberedDocument } from '../invoices/register';
import { loadInvoice } from '../invoices/store';
import { planPhrase, type Order } from '../model';
import { productOf } from '../products';
import { loadOrder, saveOrder } from '../store';
import { amountForGoods } from './book';
import { findReversalsOf, type Reversal, saveReversal } from './store';

/**
 * A credit note is never cancelled. As with a correction, the rest of the invoice is credited and the whole
 * amount now paid is invoiced today, so that a later refund has one invoice to credit.
 */
async function reissueInvoice(order: Order, total: number) {
  const { uncredited: standing, invoice } = order;
  if (!standing || standing.total >= total) return { writes: [], changes: {} };
  if (invoice?.state !== 'ready' || !invoice.number) throw new Busy();

  const old = await loadInvoice(invoice.number);
  const quote = total === order.quote.total ? order.quote : splitQuote(order.quote, total).part;
  const note =
    standing.total > 0 ? await prepareCreditNote(order, old, standing, 'reissue', now()) : undefined;
  const coupon = quote.discount > 0 ? order.coupon : undefined;
  const next = await prepareNumberedDocument({ ...old, quote, coupon, datedAt: now(), replaces: old.number });
  return {
    writes: [
      ...(note?.writes ?? []),
      ...next.writes,
      next.counted(note ? 2 : 1),
      enqueue('drawInvoice', { orderId: order.id }),
    ],
    changes: {
      uncredited: quote,
      creditNotes: note?.creditNotes ?? order.creditNotes,
      invoice: { state: 'preparing', number: next.number },
    } satisfies Partial<Order>,
  };
}

function notifyStudent({ id, userId, plan }: Order, { kind, amount, takenBack }: Reversal) {
  const title = phrase(
    kind === 'refund' ? 'Your refund of {amount} did not go through' : 'Your payment of {amount} stands',
    { amount: formatMoney(amount) },
  );
  const body = joinSentences(
    phrase('This is about {plan}.', { plan: planPhrase(plan) }),
    msg('The money has come back to us.'),
    !!takenBack?.taken &&
      phrase('Back in your account: {goods}.', {
        goods: goodsPhrase(takenBack.taken, takenBack.unit, plan.words),
      }),
  );
  return [
    ...notifyAndMail(userId, { kind: 'payment', title, body, path: purchasePath(id) }, msg('See your order')),
    invalidate(userId, 'orders'),
  ];
}

/** The writes that undo the booking of a refund or dispute. `status` is Razorpay's current status. */
export async function prepareReversalUndo(
  capture: Capture,
  reversal: Reversal & { bookedAt: number },
  status: string,
) {
  const others = (await findReversalsOf(capture.id)).filter(
    ({ id, bookedAt }) => bookedAt && id !== reversal.id,
  );
  const reversed = Math.min(
    capture.amount,
    sumOf(others, ({ amount }) => amount),
  );
  const undone = { at: now(), bookedAt: reversal.bookedAt };
  const writes = [
    saveCapture(capture, { reversed }),
    saveReversal(reversal, {
      status,
      undone,
      bookedAt: undefined,
      takenBack: undefined,
      creditNote: undefined,
    }),
  ];
  if (!capture.orderId) return writes;

  const order = await loadOrder(capture.orderId);
  const paid = amountForGoods(capture, order);
  const latest = others.toSorted((a, b) => (a.bookedAt ?? 0) - (b.bookedAt ?? 0)).at(-1);
  const takenBack = sumOf(others, (other) => other.takenBack?.taken ?? 0);
  const documents = capture.granted ? await reissueInvoice(order, paid - reversed) : undefined;
  const { flag } = capture;
  const onOrder = {
    ...documents?.changes,
    returned: latest && { amount: reversed, whole: reversed >= paid, kind: latest.kind, takenBack },
    ...(order.status === 'parked' &&
      flag &&
      flag !== 'unknownOrder' &&
      flag !== 'paidTwice' && { reason: explainParkReason(flag, order) }),
  };
  const taken = reversal.takenBack?.taken ?? 0;
  const forStudent = async () => [
    ...(capture.granted && (taken > 0 || reversed < paid)
      ? await productOf(order.plan).giveBack(order, taken)
      : []),
    ...notifyStudent(order, reversal),
  ];
  return [
    ...writes,
    ...(documents?.writes ?? []),
    saveOrder(order, order.paymentId === capture.id ? onOrder : {}),
    ...(order.erased ? [] : await forStudent()),
  ];
}
