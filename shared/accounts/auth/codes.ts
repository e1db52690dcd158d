import { withLatinDigits } from '../../text/digits';
import { t } from '../../text/messages';
import { HOUR, MINUTE } from '../../time';

/** Fixed by Cognito, and not configurable. */
export const RESET_CODE_LIFETIME = HOUR;

export const normalizeCode = (typed: string) => withLatinDigits(typed).trim();

export const codeProblem = (typed: string) =>
  /^\d{6}$/.test(normalizeCode(typed)) ? undefined : t('Enter the 6 digits from the email');

export const CODE_LENGTH = 6;
export const SMS_CODE_LIFETIME = 5 * MINUTE;
export const SMS_CODE_TRIES = 3;

/** One wording for every code, since India's DLT registry approves each message template. */
export const smsText = (code: string, brand: string) => `${code} is your verification code for ${brand}.`;

export const contactNoticeText = (brand: string) =>
  `This number no longer logs in to your ${brand} account. If you did not ask for this, contact us at once.`;
