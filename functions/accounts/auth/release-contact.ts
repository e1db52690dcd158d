import { authApi } from '#shared/accounts/auth/api';
import { normalizeEmail } from '#shared/accounts/validation';
import { handle } from '../../platform/http/handle';
import { setting } from '../../platform/runtime';
import { deleteUnconfirmedUser } from './delete-unconfirmed-user';

export const releaseContact = handle(authApi.releaseContact, async ({ input: { contact } }) => {
  const poolId = setting('USER_POOL_ID');
  const { searchPoolByContact } = await import('./pool');
  const listed = await searchPoolByContact(poolId, normalizeEmail(contact));
  if (!listed || listed.isConfirmed) return { released: false };
  // Looks the user up again, since ListUsers may not yet show that they have confirmed.
  return { released: (await deleteUnconfirmedUser(poolId, contact)) === 'released' };
});
