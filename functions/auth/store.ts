import { createHash } from 'node:crypto';
import { SMS_CODE_TRIES } from '#shared/accounts/codes';
import { tidyEmail } from '#shared/accounts/validation';
import { toEpochSeconds } from '#shared/time';
import { all, equals, getItem, greaterThan, lessThan, put, remove, update } from '../platform/table';

/** Stands for a contact or an identity in a key, since its holder may never have asked us to keep it. */
export const fingerprint = (contact: string) => createHash('sha256').update(tidyEmail(contact)).digest('hex');

const contestKey = (contact: string) => ({ pk: `CONTACT#${fingerprint(contact)}`, sk: 'CONTESTED' });

/** The contact was registered more than once before it was confirmed, so its password may be a stranger's. */
export const markContested = (contact: string) => put({ ...contestKey(contact), type: 'contest' });

export const isContested = async (contact: string) =>
  !!(await getItem(contestKey(contact), { consistent: true }));

export const settleContest = (contact: string) => remove(contestKey(contact));

const permitKey = (phone: string) => ({ pk: `CONTACT#${fingerprint(phone)}`, sk: 'SMS_PERMIT' });

export const putSmsPermit = (phone: string, expiresAt: number) =>
  put({ ...permitKey(phone), type: 'smsPermit', expiresAt, ttl: toEpochSeconds(expiresAt) });

export const spendSmsPermit = (phone: string, now: number, orElse: Error) =>
  remove(permitKey(phone), { if: greaterThan('expiresAt', now), orElse });

const identityKey = (provider: string, subject: string) => ({
  pk: `IDENTITY#${provider}#${fingerprint(subject)}`,
  sk: 'IDENTITY',
});

/** Whose account a provider's user logs in to. After an erasure it names nobody, and is written over. */
export const findIdentity = (provider: string, subject: string) =>
  getItem<{ userId: string }>(identityKey(provider, subject), { consistent: true });

export const putIdentity = (provider: string, subject: string, userId: string) =>
  put({ ...identityKey(provider, subject), type: 'identity', userId });

interface PhoneCode {
  phone: string;
  code: string;
  expiresAt: number;
}

const phoneCodeKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'PHONE_CODE' });

export const findPhoneCode = (userId: string) =>
  getItem<PhoneCode>(phoneCodeKey(userId), { consistent: true });

export const putPhoneCode = (userId: string, sent: PhoneCode) =>
  put({ ...phoneCodeKey(userId), type: 'phoneCode', ...sent, tries: 0, ttl: toEpochSeconds(sent.expiresAt) });

/** Counted before the code is compared, so that a burst of guesses gets no more tries than a queue. */
export const spendTry = (userId: string, { code }: PhoneCode, orElse: Error) =>
  update(
    phoneCodeKey(userId),
    { add: { tries: 1 } },
    { if: all(equals('code', code), lessThan('tries', SMS_CODE_TRIES)), orElse },
  );

export const removePhoneCode = (userId: string) => remove(phoneCodeKey(userId));
