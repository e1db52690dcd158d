import { setTimeout as sleep } from 'node:timers/promises';
import { sortable } from '#functions/platform/table/schema';
import { webhooksApi } from '#shared/commerce/orders/webhooks-api';
import { SECOND, toEpochSeconds } from '#shared/time';
import type { Clock } from '../clock';
import type { EmulatorState } from '../state';
import { newId, RequestRefused, sign } from './entities';
import { SANDBOX_KEYS } from './keys';

const DELAY = 20 * SECOND;
const MAX_LISTED = 15;

export const DELIVERY_MODES = {
  normal: 'Send at once',
  delay: `Delay by ${DELAY / SECOND} seconds`,
  repeat: 'Send twice',
  reorder: 'Send in reverse order',
  drop: 'Drop',
};

export type DeliveryMode = keyof typeof DELIVERY_MODES;

export interface Webhook {
  key: string;
  event: string;
  gatewayOrderId: string;
  headers: Record<string, string>;
  body: string;
  /** The academy's response to each delivery attempt. */
  answers: string[];
}

export function createWebhooks(siteUrl: string, state: EmulatorState, clock: Pick<Clock, 'now'>) {
  const raised = state.store<Webhook>('razorpay-webhooks');
  const stopping = new AbortController();
  const settings = { mode: 'normal' as DeliveryMode };
  let count = 0;

  async function raise(event: string, gatewayOrderId: string, entities: Record<string, object>) {
    const time = { created_at: toEpochSeconds(clock.now()) };
    const payload = Object.fromEntries(Object.entries(entities).map(([name, entity]) => [name, { entity }]));
    const body = JSON.stringify({
      entity: 'event',
      account_id: 'acc_sandbox',
      event,
      contains: Object.keys(entities),
      // As in Razorpay's sample of this one event.
      ...(event === 'refund.speed_changed' ? { payload: { ...payload, ...time } } : { payload, ...time }),
    });
    const headers = {
      'content-type': 'application/json',
      'x-razorpay-event-id': newId('evt'),
      'x-razorpay-signature': sign(body, SANDBOX_KEYS.webhookSecret),
    };
    const key = `${sortable(clock.now())}-${sortable(count++)}`;
    const webhook: Webhook = { key, event, gatewayOrderId, headers, body, answers: [] };
    await raised.put(key, webhook);
    return webhook;
  }

  async function sendOne(key: string) {
    const webhook = await raised.get(key);
    if (!webhook) throw new RequestRefused('There is no such webhook.', 404);
    const { headers, body, answers } = webhook;
    const reply = await fetch(siteUrl + webhooksApi.receiveRazorpay.path, { method: 'POST', headers, body });
    const { outcome = `HTTP ${reply.status}` } = (await reply.json()) as { outcome?: string };
    await raised.put(key, { ...webhook, answers: [...answers, outcome] });
  }

  async function sendAll(webhooks: Webhook[]) {
    for (const { key } of webhooks) await sendOne(key);
  }

  /** Sends webhooks by the delivery mode. Waits for the responses, unless they are delayed or dropped. */
  async function send(webhooks: Webhook[]) {
    if (settings.mode === 'normal') await sendAll(webhooks);
    if (settings.mode === 'repeat') await sendAll([...webhooks, ...webhooks]);
    if (settings.mode === 'reorder') await sendAll(webhooks.toReversed());
    if (settings.mode !== 'delay') return;
    const { signal } = stopping;
    sleep(DELAY, webhooks, { signal })
      .then(sendAll)
      .catch((error: unknown) => signal.aborted || console.error('A delayed webhook failed:', error));
  }

  return {
    settings,
    raise,
    send,
    sendOne,
    newestFirst: () => raised.values({ reverse: true, limit: MAX_LISTED }).all(),
    close: () => stopping.abort(),
  };
}

export type Webhooks = ReturnType<typeof createWebhooks>;
