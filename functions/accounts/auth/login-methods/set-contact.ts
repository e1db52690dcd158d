import { type ContactKind, namingMethod } from '#shared/accounts/auth/login-methods';
import { loginMethodsApi } from '#shared/accounts/auth/login-methods-api';
import { msg, phrase } from '#shared/text/messages';
import type { Caller } from '../../../platform/caller';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { setting } from '../../../platform/runtime';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { checkCode, issueCode, consumeCodeRateLimit } from '../codes';
import { deleteUnconfirmedUser } from '../delete-unconfirmed-user';
import { removeCode } from '../store';
import { loadAccount, loginOptions, requireFreshLogin } from './account';
import { recordContact, schedulePoolSync } from './record-change';

class ContactTaken extends ApiError {
  constructor(kind: ContactKind) {
    super(
      409,
      `${kind}_taken`,
      phrase('The given {contact} is associated with another account.', namingMethod(kind)),
    );
  }
}

async function sendCodeTo(user: Caller, kind: ContactKind, contact: string) {
  requireFreshLogin(user);
  if ((await loadAccount(user.id))[kind] === contact)
    throw new ApiError(
      409,
      `has_${kind}`,
      phrase('Your account has that {contact} already.', namingMethod(kind)),
    );
  await consumeCodeRateLimit(user.id);
  const { searchPoolByContact } = await import('../pool');
  const holder = await searchPoolByContact(setting('USER_POOL_ID'), contact);
  if (holder?.isConfirmed && holder.id !== user.id) throw new ContactTaken(kind);

  await issueCode(user.id, `set-${kind}`, contact, phrase('use this email for your account'));
  return {};
}

async function setContact(userId: string, kind: ContactKind, code: string) {
  const contact = await checkCode(userId, `set-${kind}`, code);
  const UserPoolId = setting('USER_POOL_ID');
  await deleteUnconfirmedUser(UserPoolId, contact);
  await transact([schedulePoolSync(userId)]);
  // Update Cognito first, since only it knows whether the contact is taken.
  const { setVerifiedContact } = await import('../pool');
  await setVerifiedContact({ UserPoolId, Username: userId }, kind, contact).catch((error: Error) => {
    throw error.name === 'AliasExistsException' ? new ContactTaken(kind) : error;
  });
  await retryOnStaleRead(async () =>
    transact([...recordContact(await loadAccount(userId), kind, contact), removeCode(userId, `set-${kind}`)]),
  );
  return {};
}

export const sendPhoneCode = handle(loginMethodsApi.sendPhoneCode, ({ user, input }) =>
  sendCodeTo(user, 'phone', input.phone),
);

export const addPhone = handle(loginMethodsApi.addPhone, ({ user, input }) =>
  setContact(user.id, 'phone', input.code),
);

export const sendEmailCode = handle(loginMethodsApi.sendEmailCode, ({ user, input }) => {
  if (!loginOptions().canMail)
    throw new ApiError(409, 'mail_off', msg('We cannot mail you a code. Ask support to change your email.'));
  return sendCodeTo(user, 'email', input.email);
});

export const addEmail = handle(loginMethodsApi.addEmail, ({ user, input }) =>
  setContact(user.id, 'email', input.code),
);
