import { compactDecrypt, CompactEncrypt } from 'jose';
import { getParameter } from '../../platform/parameters';
import type { Authenticator } from './authenticator-store';

// Most functions may read the table, but only the function that checks codes may read this key.
const encryptionKey = async () => Buffer.from(await getParameter('authenticator-key'), 'hex');

export const encryptSecret = async (secret: string) =>
  new CompactEncrypt(Buffer.from(secret))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(await encryptionKey());

/** The TOTP secret in base 32, if one has been set up. */
export async function readTotpSecret({ sealedSecret, secret }: Authenticator = {}) {
  if (!sealedSecret) return secret;
  return Buffer.from((await compactDecrypt(sealedSecret, await encryptionKey())).plaintext).toString();
}
