import { msg } from '../../text/messages';
import { stateByCode } from './states';

const SHAPE = /^\d{2}[A-Z]{5}\d{4}[A-Z][1-9A-Z]Z[0-9A-Z]$/;

/** Registrations from before Daman and Diu was merged and Andhra Pradesh was divided. */
const FORMER_CODES: Record<string, string> = { '25': '26', '28': '37' };

export const GSTIN_INCORRECT = msg('GSTIN is incorrect.');
export const MAX_LEGAL_NAME_LENGTH = 100;

export const normalizeGstin = (typed: string) => typed.replace(/\s/g, '').toUpperCase();

function checkCharacter(gstin: string) {
  let sum = 0;
  for (let index = 0; index < 14; index++) {
    const product = parseInt(gstin.charAt(index), 36) * ((index % 2) + 1);
    sum += Math.floor(product / 36) + (product % 36);
  }
  return ((36 - (sum % 36)) % 36).toString(36).toUpperCase();
}

export function stateOfGstin(gstin: string) {
  const code = gstin.slice(0, 2);
  return stateByCode(FORMER_CODES[code] ?? code);
}

/** Catches typing mistakes. Only the GST portal knows whether a registration is live. */
export function gstinProblem(typed: string) {
  const gstin = normalizeGstin(typed);
  const valid = SHAPE.test(gstin) && stateOfGstin(gstin) && gstin.endsWith(checkCharacter(gstin));
  return valid ? undefined : GSTIN_INCORRECT;
}
