import { authApi } from '#shared/accounts/auth/api';
import { HOUR, MINUTE } from '#shared/time';
import { handle } from '../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { hashContact, putSmsPermit } from './store';

/** Generous, because a whole campus shares one IP address. */
const PER_IP_ADDRESS: RateLimit = { name: 'sms-permits', max: 30, window: HOUR };

/** Cognito's triggers do not get the caller's IP address, so we rate limit here and they check a permit. */
export const permitSms = handle(authApi.permitSms, async ({ input, address, now }) => {
  await transact([
    consumeRateLimit(PER_IP_ADDRESS, hashContact(address)),
    putSmsPermit(input.phone, now + MINUTE),
  ]);
  return {};
});
