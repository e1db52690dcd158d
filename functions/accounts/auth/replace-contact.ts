import { ApiError } from '../../platform/errors';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { revokeRefreshTokens, setVerifiedContact } from './pool';
import { vacate } from './vacate';
import { syncLater } from './ways-in/record-change';

class ContactTaken extends ApiError {
  constructor() {
    super(409, 'contact_taken', 'Another account has that already.');
  }
}

/** For staff, who have verified by other means that the new contact belongs to the student. */
export async function replaceContact(userId: string, kind: 'email' | 'phone', contact: string) {
  const user = { UserPoolId: setting('USER_POOL_ID'), Username: userId };
  await vacate(user.UserPoolId, contact);
  await transact([syncLater(userId)]);
  await setVerifiedContact(user, kind, contact).catch((error: Error) => {
    throw error.name === 'AliasExistsException' ? new ContactTaken() : error;
  });
  await revokeRefreshTokens(user);
}
