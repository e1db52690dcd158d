import { financePaymentsApi } from '#shared/finance/payments-api';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { manualGrantBlocker } from '../fulfilment/park-reasons';
import { findPaymentAttempts, findCapture, isParked } from '../fulfilment/store';
import { loadInvoice } from '../invoices/store';
import { findIdsByTerm } from '../lookups';
import { isCorrectable, type Order, withGstin } from '../model';
import { keyMode } from '../razorpay/payment';
import { refundableAmount } from '../reversals/send-refund';
import { findReversalsOf, isOverturned } from '../reversals/store';
import { findSettlementsOf } from '../settlements';
import { findOrder } from '../store';
import { findDeliveriesOf } from '../webhooks/store';
import {
  attemptEvent,
  captureEvents,
  deliveryEvent,
  documentEvent,
  offlineEvent,
  quoteEvent,
  reversalEvent,
  settlementEvent,
} from './timeline-events';

async function findPaymentHistory(paymentId: string, order?: Order) {
  const [capture, reversals, settlements] = await Promise.all([
    findCapture(paymentId),
    findReversalsOf(paymentId),
    findSettlementsOf(paymentId),
  ]);
  if (!capture) return [];
  const grantable = !capture.granted && !!order && !manualGrantBlocker(capture, order, reversals);
  return {
    payment: {
      ...capture,
      grantable,
      refundable: capture.mode === keyMode() ? refundableAmount(capture, reversals) : 0,
      keepable: !order && isParked(capture),
      overturned: reversals.filter(isOverturned),
    },
    events: [
      ...captureEvents(capture, order),
      ...reversals.map(reversalEvent),
      ...settlements.map(settlementEvent),
    ],
  };
}

/** A replaced invoice is found through the credit note that reversed it. */
async function documentsOf({ invoice, creditNotes = [] }: Order) {
  const notes = await Promise.all(creditNotes.map(({ number }) => loadInvoice(number)));
  const numbers = new Set([...notes.map(({ credits }) => credits?.number), invoice?.number]);
  return [
    ...notes,
    ...(await Promise.all([...numbers].flatMap((number) => (number ? loadInvoice(number) : [])))),
  ];
}

export const getTimeline = handle(financePaymentsApi.getTimeline, async ({ input: { id } }) => {
  const capture = await findCapture(id);
  // A payment that was never captured can be found only through the search index.
  const order = await findOrder(capture?.orderId ?? (await findIdsByTerm(id))[0] ?? id);
  if (!order && !capture) throw new NotFound('That order or payment');

  const paymentIds = new Set([capture?.id, order?.paymentId, ...(order?.parkedIds ?? [])]);
  const [stories, deliveries, attempts, documents] = await Promise.all([
    Promise.all(
      [...paymentIds].flatMap((paymentId) => (paymentId ? findPaymentHistory(paymentId, order) : [])),
    ),
    findDeliveriesOf(order?.gatewayOrderId ?? capture?.gatewayOrderId ?? id),
    order ? findPaymentAttempts(order.id) : [],
    order ? documentsOf(order) : [],
  ]);
  const events = [
    ...(order ? [(order.offline ? offlineEvent : quoteEvent)(order)] : []),
    ...attempts.map(attemptEvent),
    ...stories.flat().flatMap((story) => story.events),
    ...deliveries.map(deliveryEvent),
    ...documents.map(documentEvent),
  ];
  return {
    order: order && withGstin(order),
    payments: stories.flat().map(({ payment }) => payment),
    correctable: !!order && isCorrectable(order),
    events: events.toSorted((a, b) => a.at - b.at),
  };
});
