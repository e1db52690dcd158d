import { tidyEmail } from '#shared/accounts/validation';
import { HOUR } from '#shared/time';
import { type Limit, spend } from '../../platform/limits';
import { transact } from '../../platform/table';
import { fingerprint, markContested } from './store';

/** Each release allows one more sign-up, and so one more message to someone who may not want it. */
const RELEASES: Limit = { name: 'releases', max: 5, window: HOUR };

/** Removes a sign-up that was never confirmed, so that it cannot keep a contact from its owner. */
export async function vacate(UserPoolId: string, contact: string) {
  const { deletePoolUser, findPoolUser } = await import('./pool');
  const holder = await findPoolUser({ UserPoolId, Username: tidyEmail(contact) });
  if (!holder) return 'free';
  if (holder.isConfirmed) return 'taken';
  await transact([spend(RELEASES, fingerprint(contact)), markContested(contact)]);
  await deletePoolUser({ UserPoolId, Username: holder.id });
  return 'released';
}
