import { financePaymentsApi } from '#shared/finance/payments-api';
import { audit } from '../../../platform/audit';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { applyWebhookEvent } from '../webhooks/events';
import { findDeliveriesOn, findDelivery, recordReplay } from '../webhooks/store';
import { NotPossible } from './errors';

async function loadDelivery(id: string) {
  const delivery = await findDelivery(id);
  if (!delivery) throw new NotFound('That delivery');
  return delivery;
}

export const listDeliveries = handle(financePaymentsApi.listDeliveries, ({ input: { day, ...query } }) =>
  findDeliveriesOn(day, { ...query, descending: true }),
);

export const getDelivery = handle(financePaymentsApi.getDelivery, ({ input }) => loadDelivery(input.id));

export const replayDelivery = handle(financePaymentsApi.replayDelivery, async ({ user, input }) => {
  const delivery = await loadDelivery(input.id);
  if (delivery.outcome === 'rejected')
    throw new NotPossible('Razorpay did not sign this delivery, so it is never acted on.');
  const outcome = await applyWebhookEvent(delivery).catch((error: unknown) => {
    if (error instanceof SyntaxError || (error as Error).name === 'ZodError') return 'failed' as const;
    throw error;
  });
  await transact([
    recordReplay(delivery, outcome),
    audit({ actor: user.id, action: 'webhook.replay', subject: delivery.eventId ?? delivery.id }),
  ]);
  return { outcome };
});
