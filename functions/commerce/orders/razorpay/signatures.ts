import { createHmac } from 'node:crypto';
import { findParameter, getParameter } from '../../../platform/parameters';
import { sameSecret } from '../../../platform/secrets';

// The SDK's own checks compare with `===`, and accept an empty secret.
const isValidSignature = (
  signature: string | undefined,
  content: string | Buffer,
  secret: string | undefined,
) => !!secret && sameSecret(signature, createHmac('sha256', secret).update(content).digest('hex'));

/** Proves that the payment was authorised for this order, but not that it was captured. */
export const isCheckoutSigned = async (gatewayOrderId: string, paymentId: string, signature: string) =>
  isValidSignature(signature, `${gatewayOrderId}|${paymentId}`, await getParameter('razorpay-key-secret'));

export type SignatureResult = 'current' | 'previous' | 'invalid' | 'noSecret';

/** Also tries the previous secret: Razorpay signs a retry with the secret of the first delivery. */
export async function verifyWebhookSignature(
  body: Buffer,
  signature: string | undefined,
): Promise<SignatureResult> {
  const current = await findParameter('razorpay-webhook-secret');
  if (!current) return 'noSecret';
  if (isValidSignature(signature, body, current)) return 'current';
  return isValidSignature(signature, body, await findParameter('razorpay-previous-webhook-secret'))
    ? 'previous'
    : 'invalid';
}
