import { createECDH } from 'node:crypto';
import { getParameter } from '../../platform/parameters';

/** The academy's VAPID key pair. The stored secret is the private key, from which the public one follows. */
export async function findPushKeys() {
  const secret = Buffer.from(await getParameter('push-key'), 'hex');
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(secret);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: secret.toString('base64url') };
}
