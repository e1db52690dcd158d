import { isFuelActive } from '#shared/commerce/fuel/rules';
import { msg, phrase } from '#shared/text/messages';
import { notifyAndMail } from '../../community/notifications';
import { findWords } from '../../platform/brand';
import { findFuel } from '../../platform/caller';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { markReminded } from '../fuel';
import { applyWebhookEvent } from './webhooks/events';
import { findDelivery, setDeliveryOutcome } from './webhooks/store';

export const replayDelivery = onTask('replayDelivery', async ({ payload: { deliveryId } }) => {
  const delivery = await findDelivery(deliveryId);
  if (delivery?.outcome === 'failed')
    await transact([setDeliveryOutcome(deliveryId, await applyWebhookEvent(delivery))]);
});

export const remindOfFuel = onTask('remindOfFuel', async ({ payload: { userId, expiresAt } }) => {
  const fuel = await findFuel(userId);
  // Fuel that has since been renewed has its own reminder.
  if (!isFuelActive(fuel, now()) || fuel.expiresAt !== expiresAt) return;
  const words = await findWords();
  const title = phrase('Your {fuel} runs out on {at, date, day}', { fuel: words.fuel, at: expiresAt });
  const body = msg('It does not renew by itself. Renew now, and the new plan starts when this one ends.');

  await transact([
    markReminded(userId, expiresAt),
    ...notifyAndMail(
      userId,
      { kind: 'fuel', title, body, path: '/fuel' },
      phrase('Renew {fuel}', { fuel: words.fuel }),
      [phrase('{sentence}.', { sentence: title }), body],
    ),
  ]);
});
