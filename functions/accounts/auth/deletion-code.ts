import { deletionNeedsCode } from '#shared/accounts/auth/login-methods';
import { phrase } from '#shared/text/messages';
import { checkCode, issueCode, consumeCodeRateLimit } from './codes';
import { loadAccount, loginOptions } from './login-methods/account';
import { removeCode } from './store';

async function findPhoneForDeletionCode(userId: string) {
  const account = await loadAccount(userId);
  return deletionNeedsCode(account, loginOptions()) ? account.phone : undefined;
}

/** Returns the phone number that the code went to, or undefined if the account needs no code. */
export async function sendDeletionCode(userId: string) {
  const phone = await findPhoneForDeletionCode(userId);
  if (!phone) return undefined;
  await consumeCodeRateLimit(userId);
  await issueCode(userId, 'deletion', phone, phrase('delete your account'));
  return phone;
}

/** Returns the writes that consume the code. */
export async function requireDeletionCode(userId: string, code?: string) {
  if (!(await findPhoneForDeletionCode(userId))) return [];
  await checkCode(userId, 'deletion', code);
  return [removeCode(userId, 'deletion')];
}
