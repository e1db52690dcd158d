import * as z from 'zod';

const id = z.string().min(1).max(100);

// The fields that we use of Razorpay's other entities. Money is in paise, and times are in seconds.

export const gatewayRefund = z.object({
  id,
  payment_id: id,
  amount: z.int().positive(),
  status: z.enum(['pending', 'processed', 'failed']),
  receipt: z.string().nullish(),
  created_at: z.int(),
});

export const gatewayDispute = z.object({
  id,
  payment_id: id,
  amount: z.int().positive(),
  amount_deducted: z.int().nullish(),
  status: z.string(),
  reason_code: z.string().nullish(),
  respond_by: z.int().nullish(),
  created_at: z.int(),
});

export const gatewaySettlement = z.object({
  id,
  amount: z.int(),
  status: z.string(),
  utr: z.string().nullish(),
  created_at: z.int(),
});

/** A settlement line's `fee` includes its `tax`. */
export const gatewaySettlementLine = z.object({
  entity_id: id,
  type: z.string(),
  amount: z.int(),
  debit: z.int(),
  credit: z.int(),
  fee: z.int().nullish(),
  tax: z.int().nullish(),
  on_hold: z.boolean().nullish(),
  settlement_id: id.nullish(),
  settled_at: z.int().nullish(),
  settlement_utr: z.string().nullish(),
  dispute_id: id.nullish(),
});

export type GatewayRefund = z.infer<typeof gatewayRefund>;
export type GatewayDispute = z.infer<typeof gatewayDispute>;
export type GatewaySettlementLine = z.infer<typeof gatewaySettlementLine>;
