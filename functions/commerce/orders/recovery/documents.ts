import { CURRENCY } from '#shared/commerce/money';
import { splitQuote } from '#shared/commerce/orders/quote';
import { istMonth, toEpochSeconds } from '#shared/time';
import { now, setting } from '../../../platform/runtime';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { captureOf, lookupsOf } from '../fulfilment/fulfil';
import { prepareGrant, repriceToPaidAmount } from '../fulfilment/grant';
import { findCapture, saveCapture } from '../fulfilment/store';
import { incrementDocumentCount } from '../invoices/books';
import type { Invoice } from '../invoices/model';
import { findInvoice, putInvoice, raiseSerial } from '../invoices/store';
import type { Order } from '../model';
import { prepareCancellation } from '../offline/cancel-sale';
import { loadSale, saleWrites } from '../offline/model';
import { fetchPayment } from '../razorpay/back-office';
import type { GatewayPayment } from '../razorpay/payment';
import { findOrder, loadOrder, putGatewayId, saveOrder } from '../store';

function orderFromInvoice({
  orderId: id,
  userId,
  mode,
  datedAt,
  plan,
  coupon,
  upgrade,
  discounts,
  offline,
  buyer,
  seller,
  placeOfSupply,
  quote,
}: Invoice): Order {
  const terms = { plan, coupon, upgrade, discounts, offline, buyer, seller, placeOfSupply, quote };
  const times = { createdAt: datedAt, updatedAt: now(), quoteUntil: datedAt };
  return { ...terms, ...times, id, userId, mode, stage: setting('STAGE'), version: 0, status: 'created' };
}

/** Rebuilds a payment from its invoice, when Razorpay does not know the payment. */
const paymentFromInvoice = ({ paymentId = '', quote, method, datedAt }: Invoice): GatewayPayment => ({
  id: paymentId,
  amount: quote.total,
  currency: CURRENCY,
  status: 'captured',
  method,
  acquirer_data: {},
  notes: {},
  created_at: toEpochSeconds(datedAt),
});

/** An invoice proves that its payment was accepted at the time, so it is not validated again. */
async function prepareSale(document: Invoice) {
  const { number, paymentId = '', datedAt, customerFee } = document;
  const invoice = { state: 'ready', number } as const;
  const known = await findOrder(document.orderId);
  if (known?.status === 'paid' && known.paymentId === document.paymentId)
    return [saveOrder(known, { invoice })];
  if (document.plan.kind === 'seats') {
    // Who held its seats is lost, and they get new codes. The sale stands even if the course has since filled.
    const paid = {
      status: 'paid',
      paidAt: datedAt,
      method: document.method,
      validity: document.validity,
      invoice,
    } as const;
    return saleWrites({ ...orderFromInvoice(document), ...paid }, { ...document.plan, maxSeats: undefined });
  }

  const [payment = paymentFromInvoice(document), parked] = await Promise.all([
    fetchPayment(paymentId),
    findCapture(paymentId),
  ]);
  const gatewayOrderId = payment.order_id ?? known?.gatewayOrderId;
  const order = { ...(known ?? orderFromInvoice(document)), gatewayOrderId };
  const capture = { ...captureOf(payment, datedAt, order), version: parked?.version ?? 0 };
  const grant = await prepareGrant(repriceToPaidAmount(order, capture), {
    paymentId,
    method: capture.method,
    paidAt: datedAt,
    invoice,
    customerFee,
  });
  return [
    ...grant.writes,
    saveCapture(capture, { granted: true }),
    ...(gatewayOrderId ? [putGatewayId(gatewayOrderId, order.id)] : []),
    ...lookupsOf(payment, capture, order),
  ];
}

async function prepareAmendment({ orderId, number, credits, quote, buyer, placeOfSupply }: Invoice) {
  const order = await loadOrder(orderId);
  if (!credits)
    return [
      saveOrder(order, { buyer, placeOfSupply, uncredited: quote, invoice: { state: 'ready', number } }),
    ];
  const { rest } = splitQuote(order.uncredited ?? order.quote, quote.total);
  const creditNotes = [...(order.creditNotes ?? []), { number, total: quote.total, ready: true }];
  if (credits.cause !== 'cancellation') return [saveOrder(order, { uncredited: rest, creditNotes })];
  const { returned, writes } = prepareCancellation(order, (await loadSale(orderId)).pool, now());
  return [saveOrder(order, { uncredited: rest, creditNotes, returned }), ...writes];
}

/** Restores a document under its own number, with its effects on the order. False if it already exists. */
export const restoreDocument = (document: Invoice) =>
  retryOnStaleRead(async () => {
    if (await findInvoice(document.number)) return false;
    return transact([
      putInvoice(document),
      await raiseSerial(document.number),
      incrementDocumentCount(document.mode, istMonth(document.datedAt), 1),
      ...(await (document.credits || document.replaces ? prepareAmendment(document) : prepareSale(document))),
    ]);
  });
