import { authApi } from '#shared/accounts/auth/api';
import { tidyEmail } from '#shared/accounts/validation';
import { handle } from '../../platform/http/handle';
import { setting } from '../../platform/runtime';
import { vacate } from './vacate';

export const releaseContact = handle(authApi.releaseContact, async ({ input: { contact } }) => {
  const poolId = setting('USER_POOL_ID');
  const { findListedHolder } = await import('./pool');
  const listed = await findListedHolder(poolId, tidyEmail(contact));
  if (!listed || listed.isConfirmed) return { released: false };
  // Looks the user up again, since ListUsers may not yet show that they have confirmed.
  return { released: (await vacate(poolId, contact)) === 'released' };
});
