import { sellingApi } from '#shared/commerce/plans/staff-api';
import { pluralize } from '#shared/pluralize';
import { audit } from '../../platform/audit';
import { handle } from '../../platform/http/handle';
import { enqueue } from '../../platform/tasks/store';
import { giveOnce } from './give-once';

export const extendEveryone = handle(
  sellingApi.extendEveryone,
  async ({ user, input: { giftId, days, reason }, now }) => {
    const amount = pluralize(days, 'day');
    await giveOnce(user.id, `sent#${giftId}`, amount, [
      enqueue('extendAllFuel', { giftId, days, askedAt: now }),
      audit({
        actor: user.id,
        action: 'fuel.extendEveryone',
        subject: giftId,
        reason: `${amount}: ${reason}`,
      }),
    ]);
    return {};
  },
);
