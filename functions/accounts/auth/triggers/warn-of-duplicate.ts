import { EMAIL_HAS_FACEBOOK } from '#shared/accounts/auth/providers';
import { MINUTE } from '#shared/time';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { findWarning, isFacebookAddress, putWarning } from '../provider-store';

const WARNING_HOLDS = 10 * MINUTE;

/** Refuses only the first attempt, because a stranger could have given Facebook this address. */
export async function warnOfDuplicate(email: string) {
  if (!(await isFacebookAddress(email))) return;
  if (((await findWarning(email))?.expiresAt ?? 0) > now()) return;
  await transact([putWarning(email, now() + WARNING_HOLDS)]);
  throw new Error(EMAIL_HAS_FACEBOOK);
}
