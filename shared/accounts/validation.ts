import { withLatinDigits } from '../text/digits';
import { msg, t } from '../text/messages';
import { isPhone, toE164 } from './phone';

export const MIN_SIGN_UP_PASSWORD_LENGTH = 6;
/** For a change or a reset. Cognito has a single minimum, the lower one, so only the forms enforce this. */
export const MIN_NEW_PASSWORD_LENGTH = 8;
export const MAX_NAME_LENGTH = 60;

// The two joiners are part of the spelling of some names in Indian scripts.
const NAME = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} .'’-]|\u200c|\u200d)*$/u;
const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;
/** The e-mail address is the Cognito username, which is limited to this length. */
const MAX_EMAIL_LENGTH = 128;
const MIN_PHONE_DIGITS = 8;

export const INVALID_PHONE = msg('Please enter a valid mobile number');

export const normalizeName = (name: string) => name.normalize('NFC').trim().replace(/\s+/g, ' ');

export const normalizeEmail = (email: string) => email.trim().toLowerCase();

export function nameProblem(typed: string) {
  const name = normalizeName(typed);
  if (!name) return t('Enter a name');
  if (name.length > MAX_NAME_LENGTH) return t('Use at most {count} characters', { count: MAX_NAME_LENGTH });
  return NAME.test(name) ? undefined : t("Use letters, digits, spaces and . ' - only");
}

export function emailProblem(typed: string) {
  const email = normalizeEmail(typed);
  if (!email) return t('Enter an email');
  return email.length <= MAX_EMAIL_LENGTH && EMAIL.test(email) ? undefined : t('Please enter a valid email!');
}

export function phoneProblem(typed: string, dialCode?: string) {
  if (!typed.trim()) return t('Enter a mobile number');
  return withLatinDigits(typed).replace(/\D/g, '').length >= MIN_PHONE_DIGITS &&
    isPhone(toE164(typed, dialCode))
    ? undefined
    : INVALID_PHONE;
}
