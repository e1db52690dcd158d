import { DAY, istDay, MINUTE, toEpochSeconds } from '#shared/time';
import { now, perFunction } from '../../../platform/runtime';
import {
  any,
  exists,
  getItem,
  lessThan,
  matching,
  missing,
  orderedId,
  put,
  queryAll,
  queryPage,
  remove,
  SKIP,
  sortable,
  transact,
  update,
} from '../../../platform/table';
import type { FulfilmentOutcome } from '../fulfilment/fulfil';
import type { KeyMode } from '../model';
import { keyMode } from '../razorpay/payment';
import type { SignatureResult } from '../razorpay/signatures';

const REJECTED_RETENTION = 30 * DAY;

export interface WebhookDelivery {
  /** `<day>/<time>-<id>`, which is also its key. */
  id: string;
  receivedAt: number;
  verdict: SignatureResult;
  outcome: FulfilmentOutcome | 'rejected' | 'failed';
  /** Why applying the webhook failed. */
  error?: string;
  body: string;
  eventId?: string;
  event?: string;
  paymentId?: string;
  gatewayOrderId?: string;
  /** Finance's latest replay of the delivery. */
  replayed?: { at: number; outcome: WebhookDelivery['outcome'] };
}

function key(id: string) {
  const [day, sk = ''] = id.split('/');
  return { pk: `DELIVERIES#${day}`, sk };
}

export function newDelivery() {
  const receivedAt = now();
  return { id: `${istDay(receivedAt)}/${sortable(receivedAt)}-${orderedId()}`, receivedAt };
}

export function putDelivery(delivery: WebhookDelivery) {
  const { id, receivedAt, gatewayOrderId, paymentId, eventId, outcome } = delivery;
  const subject = gatewayOrderId ?? paymentId;
  return put({
    ...key(id),
    type: 'delivery',
    ...delivery,
    ...(subject && { gsi1pk: `DELIVERIES#${subject}`, gsi1sk: sortable(receivedAt) }),
    ...(eventId && { gsi2pk: `EVENT#${eventId}`, gsi2sk: sortable(receivedAt) }),
    ...(outcome === 'rejected' && { ttl: toEpochSeconds(receivedAt + REJECTED_RETENTION) }),
  });
}

export const findDelivery = (id: string) => getItem<WebhookDelivery>(key(id), { consistent: true });

export const setDeliveryOutcome = (id: string, outcome: FulfilmentOutcome) =>
  update(key(id), { set: { outcome, error: undefined } });

/** The log keeps a delivery's first outcome, unless that was a failure which the replay has fixed. */
export const recordReplay = (read: WebhookDelivery, outcome: WebhookDelivery['outcome']) =>
  update(
    key(read.id),
    {
      set: {
        replayed: { at: now(), outcome },
        ...(read.outcome === 'failed' && outcome !== 'failed' && { outcome, error: undefined }),
      },
    },
    { if: exists(), orElse: SKIP },
  );

/** `subject` is Razorpay's order id, or the payment id if there is no order. */
export const findDeliveriesOf = (subject: string) =>
  queryAll<WebhookDelivery>({ index: 'gsi1', pk: `DELIVERIES#${subject}` });

export const findDeliveriesOfEvent = async (eventId: string) =>
  (await queryPage<WebhookDelivery>({ index: 'gsi2', pk: `EVENT#${eventId}` })).items;

type DayQuery = Partial<Pick<WebhookDelivery, 'event' | 'outcome'>> & {
  cursor?: string;
  descending?: boolean;
  limit?: number;
};

export const findDeliveriesOn = (day: string, { event, outcome, ...page }: DayQuery) =>
  queryPage<WebhookDelivery>({ pk: `DELIVERIES#${day}`, where: matching({ event, outcome }), ...page });

const LAST_WEBHOOK_KEY = { pk: 'DELIVERIES', sk: 'LAST' };

const lastRecorded = perFunction(() => ({ at: 0 }));

/** Throttled to one write a minute per instance, so that a rush of payments creates no hot item. */
export async function recordWebhookTime(at: number) {
  if (at - lastRecorded().at < MINUTE) return;
  await transact([
    put(
      { ...LAST_WEBHOOK_KEY, type: 'lastDelivery', at, mode: keyMode() },
      { if: any(missing(), lessThan('at', at)), orElse: SKIP },
    ),
  ]);
  lastRecorded().at = at;
}

/** When the last validly signed webhook arrived, to within a minute. */
export const findLastWebhook = async () =>
  (await getItem<{ at: number }>(LAST_WEBHOOK_KEY, { consistent: true }))?.at;

/** Razorpay's test and live modes each have their own webhook, so one says nothing of the other. */
export async function hasHeardWebhook() {
  const last = await getItem<{ mode?: KeyMode }>(LAST_WEBHOOK_KEY, { consistent: true });
  return !!last && (last.mode ?? keyMode()) === keyMode();
}

export const removeDelivery = (id: string) => remove(key(id));

/** Marks the webhook that `academy doctor --deep` sends, which does not prove that Razorpay's arrive. */
export const DOCTOR_PAYMENT_PREFIX = 'pay_doctor_';
