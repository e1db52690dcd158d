import { SMS_CODE_LIFETIME } from '#shared/accounts/auth/codes';
import { msg, phrase, type Phrase } from '#shared/text/messages';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { ApiError } from '../../platform/errors';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { now } from '../../platform/runtime';
import { sameSecret } from '../../platform/secrets';
import { transact } from '../../platform/table';
import { findProfile } from '../account';
import { newCode } from './new-code';
import { type CodePurpose, findCode, hashContact, putCode, consumeCodeAttempt } from './store';

// We issue verification codes ourselves, because Cognito would also accept a displaced session's token.

const PER_ACCOUNT: RateLimit = { name: 'account-codes', max: 10, window: DAY };
const PER_MAILBOX: RateLimit = { name: 'mailed-codes', max: 5, window: HOUR };

/** Mail can take longer to arrive than an SMS. */
const MAIL_CODE_LIFETIME = 15 * MINUTE;

export class CodeExpired extends ApiError {
  constructor() {
    super(409, 'code_spent', msg('This code has run out. Ask for a new one.'));
  }
}

/** Call before looking a contact up, so that lookups are rate limited too. */
export const consumeCodeRateLimit = (userId: string) => transact([consumeRateLimit(PER_ACCOUNT, userId)]);

async function mailCode(userId: string, to: string, intent: Phrase) {
  await transact([consumeRateLimit(PER_MAILBOX, hashContact(to))]);
  const [code, { sendMail }] = [newCode(), await import('../../platform/mail')];
  await sendMail(
    {
      to,
      language: (await findProfile(userId))?.language,
      subject: phrase('Your code to {intent}', { intent }),
      paragraphs: [
        phrase('Your code is {code}. Enter it to {intent}.', { code, intent }),
        phrase('It works for {minutes} minutes. If you did not ask for it, give it to nobody.', {
          minutes: MAIL_CODE_LIFETIME / MINUTE,
        }),
      ],
      link: { label: msg('Your account'), path: '/account' },
    },
    { guardsAccount: true },
  ).catch((error: Error) => {
    // SES is in its sandbox, or cannot read the address.
    if (!['MessageRejected', 'BadRequestException'].includes(error.name)) throw error;
    throw new ApiError(409, 'mail_refused', msg('We cannot send mail to that address.'));
  });
  return code;
}

/** Sends a code to an e-mail address or phone number. `intent` completes "Enter it to …" in a mail. */
export async function issueCode(userId: string, purpose: CodePurpose, to: string, intent: Phrase) {
  const isMailed = to.includes('@');
  const code = await (isMailed ? mailCode(userId, to, intent) : (await import('./sms')).sendSmsCode(to));
  const expiresAt = now() + (isMailed ? MAIL_CODE_LIFETIME : SMS_CODE_LIFETIME);
  await transact([putCode(userId, purpose, { to, code, expiresAt })]);
}

/** Returns the contact that the code was sent to. Commit `removeCode` with the action it authorizes. */
export async function checkCode(userId: string, purpose: CodePurpose, typed?: string) {
  if (typed === undefined) throw new ApiError(403, 'confirmation_needed', msg('Confirm this with a code.'));
  const sent = await findCode(userId, purpose);
  if (!sent || sent.expiresAt <= now()) throw new CodeExpired();
  await transact([consumeCodeAttempt(userId, purpose, sent, new CodeExpired())]);
  if (!sameSecret(typed.trim(), sent.code))
    throw new ApiError(400, 'wrong_code', msg('Invalid verification code'));
  return sent.to;
}
