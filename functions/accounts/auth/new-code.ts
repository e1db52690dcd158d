import { randomInt } from 'node:crypto';
import { CODE_LENGTH } from '#shared/accounts/auth/codes';

export const newCode = () => String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
