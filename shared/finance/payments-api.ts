import * as z from 'zod';
import { cursor, emptyObject, pageOf, paise, time } from '../api/fields';
import { operations } from '../api/operation';
import { SMALLEST_PAYMENT } from '../commerce/money';
import { documentNumber, ofOrder, order, pdfFile } from '../commerce/orders/api';
import { GOODS_UNITS } from '../commerce/orders/goods';
import { MAX_LEGAL_NAME_LENGTH } from '../commerce/orders/gstin';
import { day, reason } from './fields';
import { DELIVERY_OUTCOMES, PAYMENT_FLAGS, keysOf } from './rules';

const paymentId = z
  .string()
  .regex(/^pay_\w{1,96}$/, 'Not a payment id')
  .meta({ examples: ['pay_0123456789abcd'] });

const deliveryId = z
  .string()
  .regex(/^\d{4}-\d\d-\d\d\/[\w-]{1,60}$/, 'Not a delivery id')
  .meta({ examples: ['2020-01-15/0'] });

const outcome = z.enum(DELIVERY_OUTCOMES);

const delivery = z.object({
  id: z.string(),
  receivedAt: time,
  verdict: z.enum(['current', 'previous', 'invalid', 'noSecret']).describe('Which secret signed it, if any'),
  outcome,
  error: z.string().optional(),
  event: z.string().optional(),
  eventId: z.string().optional(),
  paymentId: z.string().optional(),
  gatewayOrderId: z.string().optional(),
  replayed: z.object({ at: time, outcome }).optional(),
});

const reversal = z.object({
  id: z.string(),
  kind: z.enum(['refund', 'dispute', 'withdrawal']),
  paymentId: z.string(),
  orderId: z.string().optional(),
  amount: paise,
  status: z.string().describe("Razorpay's"),
  outside: z.boolean().optional().describe('A refund that did not start in this console'),
  createdAt: time,
  bookedAt: time.optional().describe('When it was processed or lost'),
  respondBy: time.optional(),
  cause: z.string().optional(),
  takenBack: z
    .object({ unit: z.enum(GOODS_UNITS), taken: z.int(), shortfall: z.int() })
    .optional()
    .describe('The shortfall had been used already'),
  creditNote: z.string().optional(),
  undone: z
    .object({ at: time, bookedAt: time })
    .optional()
    .describe('When finance took it out of the books again'),
});

const capture = z.object({
  id: z.string(),
  orderId: z.string().optional(),
  amount: paise,
  currency: z.string(),
  method: z.string().optional(),
  reference: z.string().optional().describe("The bank's or UPI's"),
  capturedAt: time,
  granted: z.boolean(),
  flag: z.enum(keysOf(PAYMENT_FLAGS)).optional(),
});

const sale = order.unwrap().extend({
  gatewayOrderId: z.string().optional(),
  buyer: z.object({
    address: z.object({ name: z.string(), phone: z.string(), state: z.string(), country: z.string() }),
    email: z.string().optional(),
    legalName: z.string().optional(),
  }),
  placeOfSupply: z.object({ code: z.string(), name: z.string() }),
});

const timeline = z.object({
  order: sale.optional(),
  payments: z.array(
    capture.extend({
      refundable: paise,
      grantable: z.boolean(),
      keepable: z.boolean(),
      overturned: z.array(reversal),
    }),
  ),
  correctable: z.boolean(),
  events: z
    .array(
      z.object({
        at: time,
        kind: z.enum([
          'quote',
          'attempt',
          'delivery',
          'capture',
          'grant',
          'invoice',
          'creditNote',
          'refund',
          'dispute',
          'withdrawal',
          'settlement',
        ]),
        title: z.string(),
        detail: z.string().optional(),
        deliveryId: z.string().optional(),
        document: z.string().optional(),
      }),
    )
    .describe('Oldest first'),
});

export type DeliveryView = z.infer<typeof delivery>;
export type ReversalView = z.infer<typeof reversal>;
export type SaleView = z.infer<typeof sale>;
export type Timeline = z.infer<typeof timeline>;

export const financePaymentsApi = operations({
  getAlerts: {
    summary:
      'What cannot wait for the month end: quiet webhooks, parked payments, open disputes, pending refunds and overturned reversals',
    method: 'GET',
    path: '/api/staff/finance/alerts',
    access: 'finance',
    input: emptyObject,
    output: z.object({
      mode: z.enum(['test', 'live']),
      quiet: z
        .object({ payments: z.int(), lastHeardAt: time.optional() })
        .optional()
        .describe('Payments were confirmed since the last signed webhook'),
      parked: z.array(capture).describe('The latest 1,000'),
      parkedCount: z.int(),
      open: z.array(reversal),
      overturned: z
        .array(reversal)
        .describe('Booked refunds that have since failed, and lost disputes since won'),
    }),
  },
  listDeliveries: {
    summary: "One day's webhook deliveries, newest first",
    method: 'GET',
    path: '/api/staff/finance/deliveries',
    access: 'finance',
    input: z.object({ day, event: z.string().max(100).optional(), outcome: outcome.optional(), cursor }),
    output: pageOf(delivery),
  },
  getDelivery: {
    summary: 'A delivery with its raw body',
    method: 'GET',
    path: '/api/staff/finance/delivery',
    access: 'finance',
    input: z.object({ id: deliveryId }),
    output: delivery.extend({ body: z.string() }),
  },
  replayDelivery: {
    summary: 'Acts on a signed delivery again. What has been applied is not applied twice.',
    method: 'POST',
    path: '/api/staff/finance/delivery/replay',
    access: 'finance',
    input: z.object({ id: deliveryId }),
    output: z.object({ outcome }),
  },
  search: {
    summary:
      'Finds orders and their deliveries by order, payment, refund or event id, invoice number, e-mail, phone or UPI reference',
    method: 'POST',
    path: '/api/staff/finance/search',
    access: 'finance',
    input: z.object({ q: z.string().trim().min(1).max(254) }),
    output: z.object({
      orders: z.array(sale).describe('The latest 20'),
      strays: z.array(capture).describe('Payments that have no order'),
      deliveries: z.array(delivery),
    }),
  },
  getTimeline: {
    summary: 'All that happened to an order, given its id or that of a payment',
    method: 'GET',
    path: '/api/staff/finance/timelines/{id}',
    access: 'finance',
    input: z.object({ id: z.string().regex(/^\w{1,100}$/, 'Not an id') }),
    output: timeline,
  },
  getDocument: {
    summary: 'The PDF of an invoice or a credit note',
    method: 'GET',
    path: '/api/staff/finance/document',
    access: 'finance',
    input: z.object({ number: documentNumber }),
    output: pdfFile,
  },
  grantPayment: {
    summary:
      'Honours a captured payment that was parked or never reported, and invoices what was paid. Repeating it changes nothing.',
    method: 'POST',
    path: '/api/staff/finance/payments/{paymentId}/grant',
    access: 'finance',
    input: z.object({ paymentId, reason }),
    output: emptyObject,
  },
  refundPayment: {
    summary: 'Refunds all or part of a payment. The same `requestId` never refunds twice.',
    method: 'POST',
    path: '/api/staff/finance/payments/{paymentId}/refunds',
    access: 'finance',
    input: z.object({
      paymentId,
      requestId: z.uuid(),
      amount: paise.min(SMALLEST_PAYMENT, 'A refund has to be at least ₹1'),
      reason,
    }),
    output: reversal,
  },
  undoReversal: {
    summary: 'Takes a refund or a lost dispute out of the books, once Razorpay shows it as failed or won',
    method: 'POST',
    path: '/api/staff/finance/payments/{paymentId}/undo',
    access: 'finance',
    input: z.object({ paymentId, reversalId: z.string().regex(/^\w{1,100}$/, 'Not an id'), reason }),
    output: emptyObject,
  },
  keepPayment: {
    summary: 'Takes a payment without an order out of the alerts, as a sale made outside the academy',
    method: 'POST',
    path: '/api/staff/finance/payments/{paymentId}/keep',
    access: 'finance',
    input: z.object({ paymentId, reason }),
    output: emptyObject,
  },
  withdrawGrant: {
    summary: 'Takes back a purchase that Razorpay never captured, with a credit note. No money moves.',
    method: 'POST',
    path: '/api/staff/finance/payments/{paymentId}/withdraw',
    access: 'finance',
    input: z.object({ paymentId, reason }),
    output: emptyObject,
  },
  getTestPurchases: {
    summary: 'Under live keys, how many purchases that were paid with test keys await a decision',
    method: 'GET',
    path: '/api/staff/finance/test-purchases',
    access: 'finance',
    input: emptyObject,
    output: z.object({
      purchases: z.int(),
      students: z.int(),
      running: z.boolean().describe('A decision is being carried out'),
    }),
  },
  decideTestPurchases: {
    summary: 'Takes back what is unused of all those purchases, or leaves them with the students',
    method: 'POST',
    path: '/api/staff/finance/test-purchases',
    access: 'finance',
    input: z.object({ takeBack: z.boolean(), reason }),
    output: emptyObject,
  },
  correctInvoice: {
    summary: "Mends a buyer's GSTIN or state by a credit note and a new invoice. No money moves.",
    method: 'POST',
    path: '/api/staff/finance/orders/{id}/correction',
    access: 'finance',
    input: ofOrder.extend({
      gstin: z.string().max(100).optional().describe('None if left out'),
      legalName: z.string().max(MAX_LEGAL_NAME_LENGTH).optional(),
      state: z.string().max(100).optional().describe('An Indian state by name. Unchanged if left out.'),
      reason,
    }),
    output: z.object({ creditNote: z.string(), invoice: z.string() }),
  },
});
