import * as z from 'zod';
import { DISPUTE_EVENTS, REFUND_EVENTS, WEBHOOK_EVENTS } from '#shared/finance/rules';
import { SECOND } from '#shared/time';
import { type FulfilmentOutcome, fulfilPayment } from '../fulfilment/fulfil';
import { gatewayPayment, gatewayNotes } from '../razorpay/payment';
import { gatewayDispute, gatewayRefund } from '../razorpay/records';
import { recordDispute, recordRefund } from '../reversals/record';
import type { WebhookDelivery } from './store';

const entityOf = <Entity>(entity: z.ZodType<Entity>) => z.object({ entity });

const envelope = z.object({
  event: z.string(),
  payload: z
    .object({ payment: entityOf(gatewayPayment.unwrap().pick({ id: true, order_id: true })).optional() })
    .catch({}),
});

/** Razorpay puts the event's time beside the payload or, as with `refund.speed_changed`, inside it. */
const paymentEvent = z.object({
  created_at: z.int().nullish(),
  payload: z.object({
    created_at: z.int().nullish(),
    payment: entityOf(gatewayPayment),
    order: entityOf(z.object({ notes: gatewayNotes })).optional(),
  }),
});

const refundEvent = z.object({ payload: z.object({ refund: entityOf(gatewayRefund) }) });
const disputeEvent = z.object({ payload: z.object({ dispute: entityOf(gatewayDispute) }) });

/** The fields that finance can search deliveries by. */
export function searchFieldsOf(body: string) {
  const { event, payload } = envelope.parse(JSON.parse(body));
  const payment = payload.payment?.entity;
  return { event, paymentId: payment?.id, gatewayOrderId: payment?.order_id ?? undefined };
}

/** Applies a webhook whose signature has been verified. Idempotent. */
export async function applyWebhookEvent({
  body,
  receivedAt,
}: Pick<WebhookDelivery, 'body' | 'receivedAt'>): Promise<FulfilmentOutcome> {
  const { event } = searchFieldsOf(body);
  if (!WEBHOOK_EVENTS.includes(event)) return 'ignored';
  const json: unknown = JSON.parse(body);
  const { payload, created_at: topLevelTime } = paymentEvent.parse(json);
  const createdAt = topLevelTime ?? payload.created_at;
  const { entity } = payload.payment;
  const payment = { ...entity, notes: { ...entity.notes, ...payload.order?.entity.notes } };
  const [at, findPayment] = [createdAt ? createdAt * SECOND : receivedAt, () => Promise.resolve(payment)];
  if (REFUND_EVENTS.includes(event))
    return recordRefund(refundEvent.parse(json).payload.refund.entity, findPayment, at);
  if (DISPUTE_EVENTS.includes(event))
    return recordDispute(disputeEvent.parse(json).payload.dispute.entity, findPayment, at);
  return fulfilPayment(payment, at);
}
