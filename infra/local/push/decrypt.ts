import { createDecipheriv, createECDH, hkdfSync } from 'node:crypto';

const [SALT_END, KEY_START, HEADER_END, TAG_BYTES] = [16, 21, 86, 16];
const LAST_RECORD = 2;

const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, bytes: number) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, bytes));

/** Opens a push as a browser does (RFC 8291), without the library that sealed it. It throws if the keys do not fit. */
export function decryptPush(body: Buffer, keys: { privateKey: string; auth: string }) {
  const [salt, senderKey] = [body.subarray(0, SALT_END), body.subarray(KEY_START, HEADER_END)];
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(keys.privateKey, 'base64url');
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const secret = derive(curve.computeSecret(senderKey), Buffer.from(keys.auth, 'base64url'), info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(body.subarray(-TAG_BYTES));
  const padded = Buffer.concat([cipher.update(body.subarray(HEADER_END, -TAG_BYTES)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(LAST_RECORD)).toString();
}
