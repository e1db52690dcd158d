import { msg } from '../../text/messages';
import { HOUR } from '../../time';

export const COUPON_INVALID = msg('Invalid coupon code. Please try another code');
export const COUPON_EXPIRED = msg('Coupon code expired. Please use another code');

export const TESTERS_ONLY = msg(
  'Sales have not opened yet. Only staff and invited testers can check out for now.',
);

export const COUPON_CODE = /^[A-Z0-9_-]{1,30}$/;

export const normalizeCouponCode = (typed: string) => typed.trim().toUpperCase();

/** How a checkout can end in the browser without a payment, and what the student is told. */
export const CHECKOUT_ENDINGS = {
  failed: msg('Payment failed. Any debited amount will be refunded, usually in 5-7 working days.'),
  dismissed: msg('Cancelled by customer.'),
  timedOut: msg('Checkout timed out.'),
};

export type CheckoutEnding = keyof typeof CHECKOUT_ENDINGS;

/** How long the payment page warns about the previous payment. */
export const LAST_TRANSACTION_WINDOW = HOUR;

export const resultPath = (orderId: string) => `/confirm-payment?order=${orderId}`;

export const purchasePath = (orderId: string) => `/purchases?order=${orderId}`;
