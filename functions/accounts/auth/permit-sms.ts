import { authApi } from '#shared/accounts/auth/api';
import { HOUR, MINUTE } from '#shared/time';
import { handle } from '../../platform/http/handle';
import { type Limit, spend } from '../../platform/limits';
import { transact } from '../../platform/table';
import { fingerprint, putSmsPermit } from './store';

/** Roomy, because a campus shares one address. */
const PER_ADDRESS: Limit = { name: 'sms-permits', max: 30, window: HOUR };

/** Cognito's triggers are not told who is asking, so the limit by address is kept here, and they ask for its permit. */
export const permitSms = handle(authApi.permitSms, async ({ input, address, now }) => {
  await transact([spend(PER_ADDRESS, fingerprint(address)), putSmsPermit(input.phone, now + MINUTE)]);
  return {};
});
