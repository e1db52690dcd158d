import type { AccountQuotas } from './account';
import type { Inbox } from './inbox';
import { jsonService, ServiceError } from './services';

export const smsService = (inbox: Inbox, account: AccountQuotas) =>
  jsonService({
    async SendTextMessage({
      DestinationPhoneNumber: to,
      MessageBody: body,
    }: Record<'DestinationPhoneNumber' | 'MessageBody', string>) {
      if (account.isSandboxed)
        throw new ServiceError('ConflictException', 'Conflict Occurred', {
          Reason: 'DESTINATION_PHONE_NUMBER_NOT_VERIFIED',
        });
      await inbox.deliver({ channel: 'sms', to, body });
      return {};
    },

    DescribeAccountAttributes: async () => ({
      AccountAttributes: [{ Name: 'ACCOUNT_TIER', Value: account.isSandboxed ? 'SANDBOX' : 'PRODUCTION' }],
    }),
  });
