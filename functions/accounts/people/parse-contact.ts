import { isPhone } from '#shared/accounts/phone';
import { normalizeEmail } from '#shared/accounts/validation';

/** Staff type a phone number as they hear it, which in India is without the dial code. */
export function parseContact(q: string) {
  if (/^\S+@\S+$/.test(q)) return normalizeEmail(q);
  const digits = q.replace(/[\s-]/g, '');
  return [digits, `+91${digits.replace(/^0/, '')}`, `+${digits}`].find(isPhone);
}
