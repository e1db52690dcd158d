import { sellingApi } from '#shared/api/selling';
import { counted } from '#shared/counted';
import { markGift } from '../account';
import { audit } from '../platform/audit';
import { handle } from '../platform/http/handle';
import { transact } from '../platform/table';
import { enqueue } from '../platform/tasks/store';

export const extendEveryone = handle(
  sellingApi.extendEveryone,
  async ({ user, input: { giftId, days, reason }, now }) => {
    await transact([
      markGift(user.id, `sent#${giftId}`),
      enqueue('extendAllFuel', { giftId, days, askedAt: now }),
      audit({
        actor: user.id,
        action: 'fuel.extendEveryone',
        subject: giftId,
        reason: `${counted(days, 'day')}: ${reason}`,
      }),
    ]);
    return {};
  },
);
