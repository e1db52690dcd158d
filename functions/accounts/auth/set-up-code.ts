import { createHash, randomInt } from 'node:crypto';
import { SET_UP_CODE_DAYS } from '#shared/accounts/roles';
import { DAY } from '#shared/time';
import { now } from '../../platform/runtime';
import { findAuthenticator, putAuthenticator } from './authenticator-store';

/** Omits characters that are easily confused. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';

const randomGroup = () => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export const hashSetUpCode = (code: string) =>
  createHash('sha256').update(code.toUpperCase().replace(/[\s-]/g, '')).digest('hex');

/** A code for setting up an authenticator. Committing `write` revokes the current one and earlier codes. */
export function newSetUpCode(userId: string) {
  const code = Array.from({ length: 4 }, randomGroup).join('-');
  const setUpUntil = now() + SET_UP_CODE_DAYS * DAY;
  return { code, write: putAuthenticator(userId, { setUpCodeHash: hashSetUpCode(code), setUpUntil }) };
}

export const hasAuthenticator = async (userId: string) => !!(await findAuthenticator(userId))?.lastStep;
