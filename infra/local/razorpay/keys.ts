import { SANDBOX_KEY_ID } from '#shared/commerce/orders/samples';
import { OperatorError } from '../../operator-error';

export interface RazorpayKeys {
  keyId: string;
  keySecret: string;
  webhookSecret?: string;
}

export const SANDBOX_PATH = '/local/razorpay';

export const SANDBOX_KEYS = {
  keyId: SANDBOX_KEY_ID,
  keySecret: 'sandbox-key-secret',
  webhookSecret: 'sandbox-webhook-secret',
} satisfies RazorpayKeys;

/** For rehearsing the switch to live keys. No money moves with it either. */
export const SANDBOX_LIVE_KEY_ID = 'rzp_live_sandbox';

/** Keys from the environment, which select Razorpay's real test mode instead of the sandbox. */
export function keysFrom(environment: NodeJS.ProcessEnv): RazorpayKeys | undefined {
  const {
    RAZORPAY_KEY_ID: keyId,
    RAZORPAY_KEY_SECRET: keySecret,
    RAZORPAY_WEBHOOK_SECRET: webhookSecret,
  } = environment;
  if (!keyId) return undefined;
  if (!keyId.startsWith('rzp_test_')) {
    throw new OperatorError(
      'RAZORPAY_KEY_ID has to be a test key (rzp_test_…): a local academy takes no real money.',
    );
  }
  if (!keySecret) throw new OperatorError('RAZORPAY_KEY_ID is set, so set RAZORPAY_KEY_SECRET as well.');
  return { keyId, keySecret, webhookSecret };
}
