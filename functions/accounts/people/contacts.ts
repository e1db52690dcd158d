import { peopleApi } from '#shared/accounts/people/api';
import { audit } from '../../platform/audit';
import { revokeAllLogins } from '../../platform/caller';
import { handle } from '../../platform/http/handle';
import { invalidate } from '../../platform/invalidations';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { loadAccount, recordContact, replaceContact } from '../auth';
import { loadPerson } from './find-people';

/** Whoever has the lost contact may be logged in. The audit entry survives erasure, so names no contact. */
async function changeContact(
  actor: string,
  { userId, reason }: { userId: string; reason: string },
  kind: 'email' | 'phone',
  contact: string,
) {
  await loadPerson(userId);
  await replaceContact(userId, kind, contact);
  await transact([
    ...recordContact(await loadAccount(userId), kind, contact),
    revokeAllLogins(userId, now(), 'contactChanged'),
    invalidate(userId, 'me'),
    audit({
      actor,
      action: kind === 'email' ? 'person.changeEmail' : 'person.changePhone',
      subject: userId,
      reason,
    }),
  ]);
  return {};
}

export const changeEmail = handle(peopleApi.changeEmail, ({ user, input }) =>
  changeContact(user.id, input, 'email', input.email),
);

export const changePhone = handle(peopleApi.changePhone, ({ user, input }) =>
  changeContact(user.id, input, 'phone', input.phone),
);
