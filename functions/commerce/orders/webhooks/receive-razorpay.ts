import { webhooksApi } from '#shared/commerce/orders/webhooks-api';
import { msg } from '#shared/text/messages';
import { HOUR, MINUTE } from '#shared/time';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../../platform/rate-limits';
import { log } from '../../../platform/runtime';
import { SKIP, transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { verifyWebhookSignature } from '../razorpay/signatures';
import { applyWebhookEvent, searchFieldsOf } from './events';
import {
  type WebhookDelivery,
  DOCTOR_PAYMENT_PREFIX,
  newDelivery,
  recordWebhookTime,
  putDelivery,
} from './store';

/** Anyone can send a badly signed webhook, so storing them is rate limited and their bodies truncated. */
const REJECTED_WEBHOOK_LIMIT: RateLimit = { name: 'rejected-webhooks', max: 100, window: HOUR };
const REJECTED_BYTES = 2048;

const MAX_NOTE_LENGTH = 500;

class NotSigned extends ApiError {
  constructor() {
    super(401, 'invalid_signature', msg('The signature does not match the body.'));
  }
}

async function tryToApply(
  body: string,
  receivedAt: number,
): Promise<Partial<WebhookDelivery> & Pick<WebhookDelivery, 'outcome'>> {
  let labels = {};
  try {
    labels = searchFieldsOf(body);
    return { ...labels, outcome: await applyWebhookEvent({ body, receivedAt }) };
  } catch (error) {
    log().error('A webhook could not be applied', { ...labels, error });
    return { ...labels, outcome: 'failed', error: String(error).slice(0, MAX_NOTE_LENGTH) };
  }
}

/** Once a delivery is stored, retrying is our job: Razorpay disables a webhook that keeps failing. */
export const receiveRazorpay = handle(webhooksApi.receiveRazorpay, async ({ request, now }) => {
  const verdict = await verifyWebhookSignature(request.body, request.headers['x-razorpay-signature']);
  const received = {
    ...newDelivery(),
    verdict,
    eventId: request.headers['x-razorpay-event-id']?.slice(0, MAX_NOTE_LENGTH),
  };

  if (verdict === 'invalid' || verdict === 'noSecret') {
    // Two plain writes: in a transaction, a flood would conflict on the rate limit counter and be retried.
    if (await transact([consumeRateLimit(REJECTED_WEBHOOK_LIMIT, 'all', { orElse: SKIP })])) {
      await transact([
        putDelivery({
          ...received,
          outcome: 'rejected',
          body: request.body.toString('utf8', 0, REJECTED_BYTES),
        }),
      ]);
    }
    throw new NotSigned();
  }

  const body = request.body.toString();
  const delivery = { ...received, body, ...(await tryToApply(body, received.receivedAt)) };
  const retry = enqueue('replayDelivery', { deliveryId: delivery.id }, { at: now + MINUTE });
  await transact([putDelivery(delivery), ...(delivery.outcome === 'failed' ? [retry] : [])]);
  if (!delivery.paymentId?.startsWith(DOCTOR_PAYMENT_PREFIX)) await recordWebhookTime(now);
  return { outcome: delivery.outcome };
});
