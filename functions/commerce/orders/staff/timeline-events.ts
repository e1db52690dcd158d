import { formatMoney } from '#shared/commerce/money';
import { describeGoods } from '#shared/commerce/orders/goods';
import type { Timeline } from '#shared/finance/payments-api';
import { PAYMENT_FLAGS } from '#shared/finance/rules';
import { longIstDate } from '#shared/time';
import type { PaymentAttempt, Capture } from '../fulfilment/store';
import { CREDIT_CAUSES, type Invoice, isTooLateToDeclare, invoiceTitle } from '../invoices/model';
import { describePlan, type Order } from '../model';
import { isOpenReversal, type Reversal } from '../reversals/store';
import type { SettlementNote } from '../settlements';
import type { WebhookDelivery } from '../webhooks/store';

type Event = Timeline['events'][number];

const line = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');

export const quoteEvent = ({
  createdAt: at,
  plan,
  quote,
  coupon,
  gatewayOrderId,
  quotedTotal,
}: Order): Event => ({
  at,
  kind: 'quote',
  title: `Quoted ${formatMoney(quotedTotal ?? quote.total)}`,
  detail: line(describePlan(plan), coupon?.code, gatewayOrderId),
});

export const offlineEvent = ({ createdAt: at, plan, quote, offline }: Order): Event => ({
  at,
  kind: 'capture',
  title: `Recorded ${formatMoney(quote.total)}, paid outside Razorpay`,
  detail: line(describePlan(plan), offline?.method, offline?.reference),
});

export const attemptEvent = ({ at, id, state, method, reason }: PaymentAttempt & { at: number }): Event => ({
  at,
  kind: 'attempt',
  title: `Attempt ${state}`,
  detail: line(id, method, reason),
});

export const deliveryEvent = ({
  id,
  receivedAt: at,
  event = 'without an event',
  outcome,
}: WebhookDelivery): Event => ({
  at,
  kind: 'delivery',
  title: `Webhook ${event}`,
  detail: outcome,
  deliveryId: id,
});

export function captureEvents(capture: Capture, order?: Order): Event[] {
  const { id, capturedAt, grantedAt = capturedAt, amount, currency, method, reference, flag } = capture;
  const fee = capture.granted && order?.customerFee;
  const detail = line(
    id,
    currency,
    method,
    reference && `reference ${reference}`,
    !!fee && `with a fee of ${formatMoney(fee)} that the student bore`,
    flag && PAYMENT_FLAGS[flag],
    capture.kept && 'Kept by finance',
  );
  const captured: Event = {
    at: capturedAt,
    kind: 'capture',
    title: `Captured ${formatMoney(amount)}`,
    detail,
  };
  if (!capture.granted || !order) return [captured];
  const until = order.validity && `Runs until ${longIstDate(order.validity.until)}`;
  return [
    captured,
    { at: grantedAt, kind: 'grant', title: `Granted ${describePlan(order.plan)}`, detail: until },
  ];
}

export function documentEvent(document: Invoice): Event {
  const { number, datedAt, issuedAt = datedAt, quote, placeOfSupply, buyer, credits } = document;
  return {
    at: issuedAt,
    kind: credits ? 'creditNote' : 'invoice',
    title: `${invoiceTitle(document)} ${number}`,
    detail: line(
      formatMoney(quote.total),
      longIstDate(datedAt),
      placeOfSupply.name,
      buyer.gstin,
      credits && CREDIT_CAUSES[credits.cause],
      isTooLateToDeclare(document) && 'Too late to declare in GSTR-1',
    ),
    document: number,
  };
}

export function reversalEvent(reversal: Reversal): Event {
  const { id, kind, amount, status, outside, cause, respondBy, takenBack, undone } = reversal;
  const name = { refund: 'Refund', dispute: 'Dispute', withdrawal: 'Withdrawal' }[kind];
  return {
    at: reversal.bookedAt ?? reversal.createdAt,
    kind,
    title: `${name} of ${formatMoney(amount)}: ${status.replaceAll('_', ' ')}`,
    detail: line(
      kind !== 'withdrawal' && id,
      outside && 'Started outside this console',
      cause,
      undone && `Undone in the books on ${longIstDate(undone.at)}`,
      isOpenReversal(reversal) && !!respondBy && `Respond by ${longIstDate(respondBy)}`,
      takenBack && `Took back ${describeGoods(takenBack.taken, takenBack.unit)}`,
      !!takenBack?.shortfall &&
        `Shortfall of ${describeGoods(takenBack.shortfall, takenBack.unit)}, already used`,
    ),
  };
}

export const settlementEvent = ({
  settledAt: at,
  net,
  entityId,
  settlementId,
  utr,
}: SettlementNote): Event => ({
  at,
  kind: 'settlement',
  title: `Settled ${formatMoney(net)}`,
  detail: line(entityId, settlementId, utr && `UTR ${utr}`),
});
