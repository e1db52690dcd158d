import * as z from 'zod';
import { setting } from '../../../platform/runtime';
import type { KeyMode } from '../model';

/** Razorpay sends empty notes as `[]`. */
export const gatewayNotes = z.lazy(() => z.object({ stage: z.string().optional() }).catch({}));

/** The fields that we use of Razorpay's payment. */
export const gatewayPayment = z.lazy(() => {
  const id = z.string().min(1).max(100);
  const reference = z.string().max(100).nullish();
  return z.object({
    id,
    order_id: id.nullish(),
    amount: z.int(),
    currency: z.string(),
    status: z.enum(['created', 'authorized', 'captured', 'refunded', 'failed']),
    captured: z.boolean().nullish(),
    amount_refunded: z.int().nullish(),
    method: z.string().nullish(),
    wallet: z.string().nullish(),
    email: z.string().nullish(),
    contact: z.string().nullish(),
    acquirer_data: z
      .object({ rrn: reference, upi_transaction_id: reference, bank_transaction_id: reference })
      .catch({}),
    fee: z.int().nullish(),
    tax: z.int().nullish(),
    error_description: z.string().nullish(),
    notes: gatewayNotes,
    created_at: z.int(),
  });
});

export type GatewayPayment = z.infer<typeof gatewayPayment>;

export const isCaptured = ({ status, captured }: GatewayPayment) =>
  status === 'captured' || (status === 'refunded' && !!captured);

/** The fee added to the order's `total` if the customer bears it, and otherwise undefined. */
export const customerFeeOf = ({ amount, fee }: Pick<GatewayPayment, 'amount' | 'fee'>, total: number) =>
  fee && amount === total + fee ? fee : undefined;

export const paysTotal = (payment: Pick<GatewayPayment, 'amount' | 'fee'>, total: number) =>
  payment.amount === total || !!customerFeeOf(payment, total);

/** Reference numbers that a student may quote from their bank or UPI app, most likely first. */
export const referencesOf = ({ acquirer_data: bank }: GatewayPayment) =>
  [bank.rrn, bank.upi_transaction_id, bank.bank_transaction_id].filter((text) => typeof text === 'string');

export const keyMode = (): KeyMode => (setting('RAZORPAY_KEY_ID').startsWith('rzp_live_') ? 'live' : 'test');

/** Whether an order or a payment is from test keys, in an academy that has since gone live. */
export const isStaleTest = ({ mode }: { mode: KeyMode }) => mode === 'test' && keyMode() === 'live';
