import { tidyEmail } from '#shared/accounts/validation';
import { HOUR } from '#shared/time';
import { type Limit, spend } from '../../platform/limits';
import { transact } from '../../platform/table';
import { fingerprint, markContested } from './store';

/** Each deletion allows another sign-up, and so another message to someone who may not want it. */
const RELEASES: Limit = { name: 'releases', max: 5, window: HOUR };

/** Frees a contact held by a sign-up that was never confirmed, so that its real owner can register. */
export async function vacate(UserPoolId: string, contact: string) {
  const { deletePoolUser, findPoolUser } = await import('./pool');
  const holder = await findPoolUser({ UserPoolId, Username: tidyEmail(contact) });
  if (!holder) return 'free';
  if (holder.isConfirmed) return 'taken';
  await transact([spend(RELEASES, fingerprint(contact)), markContested(contact)]);
  await deletePoolUser({ UserPoolId, Username: holder.id });
  return 'released';
}
