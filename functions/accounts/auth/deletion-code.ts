import { deletionNeedsCode } from '#shared/accounts/auth/ways-in';
import { checkCode, issueCode, spendCodeAllowance } from './codes';
import { removeCode } from './store';
import { loadAccount, loginOptions } from './ways-in/account';

async function numberToAsk(userId: string) {
  const account = await loadAccount(userId);
  return deletionNeedsCode(account, loginOptions()) ? account.phone : undefined;
}

/** Returns the phone number that the code went to, or undefined if the account needs no code. */
export async function sendDeletionCode(userId: string) {
  const phone = await numberToAsk(userId);
  if (!phone) return undefined;
  await spendCodeAllowance(userId);
  await issueCode(userId, 'deletion', phone, 'delete your account');
  return phone;
}

/** Returns the writes that consume the code. */
export async function requireDeletionCode(userId: string, code?: string) {
  if (!(await numberToAsk(userId))) return [];
  await checkCode(userId, 'deletion', code);
  return [removeCode(userId, 'deletion')];
}
