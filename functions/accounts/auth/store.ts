import { createHash } from 'node:crypto';
import { SMS_CODE_TRIES } from '#shared/accounts/auth/codes';
import type { ContactKind, WayIn } from '#shared/accounts/auth/ways-in';
import { tidyEmail } from '#shared/accounts/validation';
import { toEpochSeconds } from '#shared/time';
import { all, equals, getItem, greaterThan, lessThan, put, remove, update } from '../../platform/table';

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

export type CodePurpose = `set-${ContactKind}` | `${'remove' | 'link'}-${WayIn}` | 'deletion';

interface SentCode {
  /** An address or a number. */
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

/** Counted before the code is compared, so that a burst of guesses gets no more tries than a queue. */
export const spendTry = (userId: string, purpose: CodePurpose, { code }: SentCode, orElse: Error) =>
  update(
    codeKey(userId, purpose),
    { add: { tries: 1 } },
    { if: all(equals('code', code), lessThan('tries', SMS_CODE_TRIES)), orElse },
  );

export const removeCode = (userId: string, purpose: CodePurpose) => remove(codeKey(userId, purpose));

/** Kept until it has been told that it no longer logs in. A task may hold no contact, since erasure cannot find it. */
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
