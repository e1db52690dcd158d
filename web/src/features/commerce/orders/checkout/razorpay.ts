import type { CheckoutOptions } from '#shared/commerce/orders/api';
import type { CheckoutEnding } from '#shared/commerce/orders/checkout';
import { t } from '#shared/text/messages';
import { ApiError } from '@/lib/api-error';
import { config } from '@/lib/config';
import { loadScript } from '@/lib/load-script';

export type PaymentMethod = 'upi' | 'card' | 'netbanking' | 'wallet' | 'paypal';

interface PaymentProof {
  razorpay_payment_id: string;
  razorpay_signature: string;
}

export type CheckoutOutcome = { proof: PaymentProof } | { ending: CheckoutEnding };

declare global {
  const Razorpay: new (options: object) => {
    open: () => void;
    on: (event: 'payment.failed', then: () => void) => void;
  };
}

/** Browsers inside other apps, and data-saving ones, cannot open a bank's window and come back. */
export const popUpsAreUnreliable = () =>
  /FBAN|FBAV|Instagram|UCBrowser|Opera Mini|; wv\)/.test(navigator.userAgent);

export const loadCheckout = () =>
  loadScript(config.payments?.checkoutScript ?? '').catch(() => {
    throw new ApiError(
      0,
      'checkout_failed',
      t('The checkout failed to load. Are you online? Please try again.'),
    );
  });

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

/** UPI collect (typing a UPI id) is discontinued except on iOS, and Razorpay leaves it to us to hide it. */
const discontinuedFlows = () => (isIos() ? {} : { hide: [{ method: 'upi', flows: ['collect'] }] });

/** Puts the chosen method first and leaves the others below it. To Razorpay, PayPal is a wallet. */
function displayConfigFor(method: PaymentMethod) {
  const instrument = method === 'paypal' ? { method: 'wallet', wallets: ['paypal'] } : { method };
  const blocks = { chosen: { name: t('Your choice'), instruments: [instrument] } };
  return { blocks, sequence: ['block.chosen'], preferences: { show_default_blocks: true } };
}

interface Options {
  method: PaymentMethod;
  /** If set, the tab redirects to Razorpay and the bank, and returns by a form post. */
  callbackUrl?: string;
}

/** Opens Razorpay's window. A declined payment leaves it open for another try, so only its closing ends it. */
export function openCheckout(checkout: CheckoutOptions, { method, callbackUrl }: Options) {
  return new Promise<CheckoutOutcome>((finish) => {
    let declined = false;
    const dialog = new Razorpay({
      ...checkout,
      ...(callbackUrl && { callback_url: callbackUrl, redirect: true }),
      config: { display: { ...displayConfigFor(method), ...discontinuedFlows() } },
      theme: { color: getComputedStyle(document.body).getPropertyValue('--mantine-primary-color-filled') },
      handler: (proof: PaymentProof) => finish({ proof }),
      modal: {
        ondismiss: (why?: unknown) =>
          finish({ ending: why === 'timeout' ? 'timedOut' : declined ? 'failed' : 'dismissed' }),
      },
    });
    dialog.on('payment.failed', () => (declined = true));
    dialog.open();
  });
}
