import { msg } from '#shared/text/messages';
import { ApiError } from '../../platform/errors';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { deleteUnconfirmedUser } from './delete-unconfirmed-user';
import { schedulePoolSync } from './login-methods/record-change';
import { revokeRefreshTokens, setVerifiedContact } from './pool';

class ContactTaken extends ApiError {
  constructor() {
    super(409, 'contact_taken', msg('Another account has that already.'));
  }
}

/** For staff, who have verified by other means that the new contact belongs to the student. */
export async function replaceContact(userId: string, kind: 'email' | 'phone', contact: string) {
  const user = { UserPoolId: setting('USER_POOL_ID'), Username: userId };
  await deleteUnconfirmedUser(user.UserPoolId, contact);
  await transact([schedulePoolSync(userId)]);
  await setVerifiedContact(user, kind, contact).catch((error: Error) => {
    throw error.name === 'AliasExistsException' ? new ContactTaken() : error;
  });
  await revokeRefreshTokens(user);
}
