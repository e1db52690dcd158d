import { EMAIL_HAS_FACEBOOK } from '#shared/accounts/auth/providers';
import { MINUTE } from '#shared/time';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { findDuplicateWarning, isFacebookAddress, putDuplicateWarning } from '../provider-store';

const WARNING_LIFETIME = 10 * MINUTE;

/** Refuses only the first attempt, because a stranger could have given Facebook this address. */
export async function warnOfDuplicate(email: string) {
  if (!(await isFacebookAddress(email))) return;
  if (((await findDuplicateWarning(email))?.expiresAt ?? 0) > now()) return;
  await transact([putDuplicateWarning(email, now() + WARNING_LIFETIME)]);
  throw new Error(EMAIL_HAS_FACEBOOK);
}
