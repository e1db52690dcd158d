import { peopleApi } from '#shared/accounts/people/api';
import { needsAuthenticator } from '#shared/accounts/roles';
import { audit } from '../../platform/audit';
import {
  revokeAllLogins,
  setRoles as saveRoles,
  setSuspended as saveSuspended,
  requireStillAdmin,
} from '../../platform/caller';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { invalidate } from '../../platform/invalidations';
import { transact } from '../../platform/table';
import { hasAuthenticator, newSetUpCode } from '../auth';
import { loadPerson } from './find-people';

// No admin can remove themselves, and a change commits only while its author is still an admin. So even if
// admins remove one another concurrently, one remains.

class OwnAccount extends ApiError {
  constructor() {
    super(409, 'own_account', 'Another admin has to do this, so that the academy is never left without one.');
  }
}

export const setRoles = handle(peopleApi.setRoles, async ({ user, input: { userId, reason, ...input } }) => {
  const roles = [...new Set(input.roles)];
  if (userId === user.id) throw new OwnAccount();
  const [, isSetUp] = await Promise.all([loadPerson(userId), hasAuthenticator(userId)]);
  const setUp = needsAuthenticator(roles) && !isSetUp ? newSetUpCode(userId) : undefined;
  await transact([
    saveRoles(userId, roles),
    ...(setUp ? [setUp.write] : []),
    requireStillAdmin(user.id),
    invalidate(userId, 'me'),
    audit({
      actor: user.id,
      action: 'person.setRoles',
      subject: userId,
      reason: `${roles.join(', ') || 'None'}: ${reason}`,
    }),
  ]);
  return { setUpCode: setUp?.code };
});

export const resetAuthenticator = handle(
  peopleApi.resetAuthenticator,
  async ({ user, input: { userId, reason }, now }) => {
    if (userId === user.id) throw new OwnAccount();
    if (!needsAuthenticator((await loadPerson(userId)).roles))
      throw new ApiError(409, 'not_needed', 'Only staff have an authenticator.');
    const { code, write } = newSetUpCode(userId);
    await transact([
      write,
      revokeAllLogins(userId, now, 'authenticatorReset'),
      requireStillAdmin(user.id),
      invalidate(userId, 'me'),
      audit({ actor: user.id, action: 'authenticator.reset', subject: userId, reason }),
    ]);
    return { setUpCode: code };
  },
);

export const setSuspended = handle(
  peopleApi.setSuspended,
  async ({ user, input: { userId, suspended, reason } }) => {
    if (userId === user.id) throw new OwnAccount();
    await loadPerson(userId);
    await transact([
      saveSuspended(userId, suspended),
      requireStillAdmin(user.id),
      invalidate(userId, 'me'),
      audit({
        actor: user.id,
        action: suspended ? 'person.suspend' : 'person.reinstate',
        subject: userId,
        reason,
      }),
    ]);
    return {};
  },
);
