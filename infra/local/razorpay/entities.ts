import { createHmac, randomBytes, randomInt } from 'node:crypto';
import { percentOf, SMALLEST_PAYMENT } from '#shared/commerce/money';
import { GST_PERCENT } from '#shared/commerce/orders/quote';

const FEE_PERCENT = 2;
const OFFER_PERCENT = 10;

/** What the account's settings do to a payment's amount. Razorpay does not allow both at once. */
export const PRICINGS = {
  exact: "Are for the order's amount",
  customerFee: 'Add a customer-borne fee',
  offer: `Get an offer of ${OFFER_PERCENT}% off`,
};

export type Pricing = keyof typeof PRICINGS;

function chargesOn(amount: number) {
  const fee = percentOf(amount, FEE_PERCENT);
  const tax = percentOf(fee, GST_PERCENT);
  return { fee: fee + tax, tax };
}

/** What the payer of an order's `amount` is charged. */
export function payable(amount: number, pricing: Pricing) {
  if (pricing === 'customerFee') return { amount: amount + chargesOn(amount).fee, fee_base: amount };
  const discount = pricing === 'offer' ? percentOf(amount, OFFER_PERCENT) : 0;
  return { amount: Math.max(SMALLEST_PAYMENT, amount - discount) };
}

/** Razorpay gives empty notes as `[]`. */
type Notes = Record<string, string> | [];

export interface SandboxOrder {
  id: string;
  entity: 'order';
  amount: number;
  amount_paid: number;
  amount_due: number;
  currency: string;
  receipt: string | null;
  status: 'created' | 'attempted' | 'paid';
  attempts: number;
  notes: Notes;
  created_at: number;
}

export type PaymentStatus = 'failed' | 'authorized' | 'captured';

export interface PaymentDetails {
  method?: string;
  email?: string;
  contact?: string;
  notes?: Record<string, string>;
  wallet?: string;
  /** The remaining fields inject faults, for the demo and tests. `amount` is paid instead of the order's. */
  amount?: number;
  /** Accepts the payment although the order is already paid. */
  again?: boolean;
  settles?: 'never' | 'onHold' | { shortBy: number };
}

export interface SandboxPayment extends Omit<PaymentDetails, 'notes' | 'again'> {
  id: string;
  order_id: string;
  amount: number;
  currency: string;
  notes: Notes;
  created_at: number;
  status: PaymentStatus;
  captured_at?: number;
  /** The amount that the fee was calculated on, if not `amount`. */
  fee_base?: number;
  amount_refunded?: number;
  acquirer_data: { rrn: string };
}

export interface SandboxRefund {
  id: string;
  entity: 'refund';
  payment_id: string;
  amount: number;
  currency: string;
  receipt: string | null;
  status: 'pending' | 'processed' | 'failed';
  created_at: number;
  /** When the bank returned the refund, after it had been processed. */
  returned_at?: number;
}

export interface SandboxDispute {
  id: string;
  entity: 'dispute';
  payment_id: string;
  amount: number;
  amount_deducted: number;
  reason_code: string;
  phase: string;
  respond_by: number;
  status: 'open' | 'won' | 'lost';
  created_at: number;
  deducted_at?: number;
  /** When the dispute was won, after it had been lost. */
  returned_at?: number;
}

export interface Sale {
  order: SandboxOrder;
  /** Made with the live key. Neither mode's key can see the other's sales. */
  live?: true;
  payments: SandboxPayment[];
  /** When the latest payment was made, in milliseconds. Razorpay's own times are in whole seconds. */
  attemptedAt?: number;
  refunds?: SandboxRefund[];
  /** The refund that each idempotency key made. */
  refundKeys?: Record<string, string>;
  disputes?: SandboxDispute[];
}

/** Twelve digits, as UPI's are. */
export const newReference = () => String(randomInt(1e11, 1e12));

export const newId = (kind: string) => `${kind}_${randomBytes(7).toString('hex')}`;

export const sign = (content: string, secret: string) =>
  createHmac('sha256', secret).update(content).digest('hex');

export const asNotes = (notes = {}): Notes => (Object.keys(notes).length > 0 ? notes : []);

export const DECLINE = {
  code: 'BAD_REQUEST_ERROR',
  description: 'Your payment was declined by the bank. Try another method, or contact your bank.',
  source: 'bank',
  step: 'payment_authorization',
  reason: 'payment_declined',
};

/** A payment as Razorpay shows it. Its fee includes the tax on the fee. */
export function paymentEntity({
  settles: _settles,
  captured_at: _capturedAt,
  fee_base: feeBase,
  ...payment
}: SandboxPayment) {
  const refunded = payment.amount_refunded ?? 0;
  const whole = refunded === payment.amount;
  const captured = payment.status === 'captured';
  const { fee, tax } = chargesOn(feeBase ?? payment.amount);
  const errors = Object.entries(DECLINE).map(([name, text]) => [
    `error_${name}`,
    payment.status === 'failed' ? text : null,
  ]);
  return {
    entity: 'payment',
    method: 'upi',
    ...payment,
    status: whole ? 'refunded' : payment.status,
    captured,
    international: false,
    amount_refunded: refunded,
    refund_status: refunded ? (whole ? 'full' : 'partial') : null,
    fee: captured ? fee : null,
    tax: captured ? tax : null,
    ...(Object.fromEntries(errors) as object),
  };
}

/** A request that Razorpay would refuse. */
export class RequestRefused extends Error {
  constructor(
    message: string,
    readonly status: 400 | 404 = 400,
  ) {
    super(message);
  }
}
