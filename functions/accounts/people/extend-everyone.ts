import { sellingApi } from '#shared/commerce/plans/staff-api';
import { counted } from '#shared/counted';
import { audit } from '../../platform/audit';
import { handle } from '../../platform/http/handle';
import { enqueue } from '../../platform/tasks/store';
import { giveOnce } from './give-once';

export const extendEveryone = handle(
  sellingApi.extendEveryone,
  async ({ user, input: { giftId, days, reason }, now }) => {
    const amount = counted(days, 'day');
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
