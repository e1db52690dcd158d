import { normalizeEmail } from '#shared/accounts/validation';
import { HOUR } from '#shared/time';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { hashContact, markContested } from './store';

/** Each deletion allows another sign-up, and so another message to someone who may not want it. */
const RELEASE_LIMIT: RateLimit = { name: 'releases', max: 5, window: HOUR };

/** Frees a contact held by a sign-up that was never confirmed, so that its real owner can register. */
export async function deleteUnconfirmedUser(UserPoolId: string, contact: string) {
  const { deletePoolUser, findPoolUser } = await import('./pool');
  const holder = await findPoolUser({ UserPoolId, Username: normalizeEmail(contact) });
  if (!holder) return 'free';
  if (holder.isConfirmed) return 'taken';
  await transact([consumeRateLimit(RELEASE_LIMIT, hashContact(contact)), markContested(contact)]);
  await deletePoolUser({ UserPoolId, Username: holder.id });
  return 'released';
}
