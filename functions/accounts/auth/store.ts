import { createHash } from 'node:crypto';
import { SMS_CODE_TRIES } from '#shared/accounts/auth/codes';
import type { ContactKind, LoginMethod } from '#shared/accounts/auth/login-methods';
import { normalizeEmail } from '#shared/accounts/validation';
import { toEpochSeconds } from '#shared/time';
import { all, equals, getItem, greaterThan, lessThan, put, remove, update } from '../../platform/table';

/** Keys hold a hash of a contact or identity, since its owner may never have agreed to our storing it. */
export const hashContact = (contact: string) =>
  createHash('sha256').update(normalizeEmail(contact)).digest('hex');

const contestKey = (contact: string) => ({ pk: `CONTACT#${hashContact(contact)}`, sk: 'CONTESTED' });

/** The contact was registered more than once before confirmation, so a stranger may know the password. */
export const markContested = (contact: string) => put({ ...contestKey(contact), type: 'contest' });

export const isContested = async (contact: string) =>
  !!(await getItem(contestKey(contact), { consistent: true }));

export const clearContested = (contact: string) => remove(contestKey(contact));

const permitKey = (phone: string) => ({ pk: `CONTACT#${hashContact(phone)}`, sk: 'SMS_PERMIT' });

export const putSmsPermit = (phone: string, expiresAt: number) =>
  put({ ...permitKey(phone), type: 'smsPermit', expiresAt, ttl: toEpochSeconds(expiresAt) });

export const consumeSmsPermit = (phone: string, now: number, orElse: Error) =>
  remove(permitKey(phone), { if: greaterThan('expiresAt', now), orElse });

export type CodePurpose = `set-${ContactKind}` | `${'remove' | 'link'}-${LoginMethod}` | 'deletion';

interface SentCode {
  /** An e-mail address or a phone number. */
  to: string;
  code: string;
  expiresAt: number;
}

const codeKey = (userId: string, purpose: CodePurpose) => ({ pk: `USER#${userId}`, sk: `CODE#${purpose}` });

export const findCode = (userId: string, purpose: CodePurpose) =>
  getItem<SentCode>(codeKey(userId, purpose), { consistent: true });

export const putCode = (userId: string, purpose: CodePurpose, sent: SentCode) =>
  put({
    ...codeKey(userId, purpose),
    type: 'sentCode',
    ...sent,
    tries: 0,
    ttl: toEpochSeconds(sent.expiresAt),
  });

/** Count before comparing the code, so that parallel guesses get no more attempts than sequential ones. */
export const consumeCodeAttempt = (userId: string, purpose: CodePurpose, { code }: SentCode, orElse: Error) =>
  update(
    codeKey(userId, purpose),
    { add: { tries: 1 } },
    { if: all(equals('code', code), lessThan('tries', SMS_CODE_TRIES)), orElse },
  );

export const removeCode = (userId: string, purpose: CodePurpose) => remove(codeKey(userId, purpose));

/** Stored until notified that it no longer logs in. Not in the task's payload, which erasure cannot find. */
interface FormerContact {
  contact: string;
  outcome: 'changed' | 'removed';
}

const formerKey = (userId: string, id: string) => ({ pk: `USER#${userId}`, sk: `FORMER_CONTACT#${id}` });

export const findFormerContact = (userId: string, id: string) =>
  getItem<FormerContact>(formerKey(userId, id), { consistent: true });

export const putFormerContact = (userId: string, id: string, former: FormerContact) =>
  put({ ...formerKey(userId, id), type: 'formerContact', ...former });

export const removeFormerContact = (userId: string, id: string) => remove(formerKey(userId, id));
