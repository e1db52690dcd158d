import { withLatinDigits } from '../text/digits';

const INDIAN_MOBILE = /^\+91[6-9]\d{9}$/;

export const DEFAULT_DIAL_CODE = '+91';

/** Converts a typed or pasted number to E.164. A number with its own country code keeps it. */
export function toE164(typed: string, dialCode = DEFAULT_DIAL_CODE) {
  const plain = withLatinDigits(typed)
    .replace(/[\s().\u200e\u202a-\u202e-]/g, '')
    .replace(/^00/, '+');
  if (plain.startsWith('+')) return plain;
  return dialCode === '+91' && INDIAN_MOBILE.test(`+${plain}`)
    ? `+${plain}`
    : dialCode + plain.replace(/^0/, '');
}

export const isPhone = (e164: string) =>
  (e164.startsWith('+91') ? INDIAN_MOBILE : /^\+[1-9]\d{7,14}$/).test(e164);
