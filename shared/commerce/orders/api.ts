import * as z from 'zod';
import { courseId, cursor, emptyObject, pageOf, paise, planId, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { appliedCoupon } from '../coupons/api';
import { includesGst, MAX_BUNDLE_COURSES, validity } from '../products/fields';
import { GSTIN_INCORRECT, MAX_LEGAL_NAME_LENGTH } from './gstin';

export const ofOrder = z.object({
  id: z
    .string()
    .regex(/^ORD[0-9A-F]{16}$/, 'Not an order id')
    .meta({ examples: ['ORD0123456789ABCDEF'] }),
});

export const documentNumber = z
  .string()
  .regex(/^[A-Z]{3}\/\d{4}\/\d{7}$/, 'Not the number of an invoice or a credit note')
  .meta({ examples: ['INV/1920/0000001'] });

export const pdfFile = z.object({ fileName: z.string(), pdf: z.string().describe('Base64') });

const quote = z.lazy(() =>
  z.object({
    price: paise,
    discount: paise,
    taxable: paise,
    cgst: paise,
    sgst: paise,
    igst: paise,
    total: paise,
  }),
);

const purchase = z.lazy(() =>
  z.object({
    planId,
    couponCode: z.string().max(100).optional(),
    gstin: z.string().max(100, GSTIN_INCORRECT).optional(),
    legalName: z
      .string()
      .max(MAX_LEGAL_NAME_LENGTH)
      .optional()
      .describe("The GSTIN's holder, for the invoice"),
  }),
);

const newOrder = z.lazy(() =>
  purchase.unwrap().extend({
    requestId: z
      .uuid()
      .optional()
      .describe('Sent again, it returns the free order that it made the first time'),
    expected: z
      .object({
        total: paise,
        months: z.int().optional(),
        coins: z.int().optional(),
        validity: validity.optional(),
        courseIds: z.array(courseId).max(MAX_BUNDLE_COURSES).optional(),
      })
      .optional()
      .describe('What the student was shown. If that has changed, nothing is ordered.'),
  }),
);

const pricing = z.lazy(() =>
  z.object({
    plan: z.lazy(() =>
      z.object({
        id: z.string(),
        kind: z.enum(['fuel', 'coins', 'courses', 'seats']),
        name: z.string(),
        months: z.int().optional(),
        coins: z.int().optional(),
        includesGst,
        courseIds: z.array(z.string()).optional().describe('Of a course or a bundle, as is the field below'),
        validity: validity.optional(),
        seats: z.int().optional().describe('Of a sale outside Razorpay'),
      }),
    ),
    coupon: appliedCoupon.optional(),
    upgrade: z
      .object({ names: z.array(z.string()) })
      .optional()
      .describe("The student's products that count towards this bundle"),
    discounts: z
      .object({ upgrade: paise, coupon: paise })
      .optional()
      .describe("The parts of the quote's discount"),
    gstin: z.string().optional(),
    quote,
  }),
);

export const order = z.lazy(() =>
  pricing.unwrap().extend({
    id: z.string(),
    status: z
      .enum(['created', 'pending', 'failed', 'paid', 'parked'])
      .describe(
        '`created`: no payment is known yet. `pending`: one awaits capture. `failed` can still become `paid`. ' +
          '`parked`: money arrived, and finance has to honour or refund it.',
      ),
    reason: z.string().optional().describe('Why it failed or is parked, in words for the student'),
    mode: z.enum(['test', 'live']).describe("Of Razorpay's keys when it was made"),
    isVoid: z
      .boolean()
      .optional()
      .describe('Parked for good: a test payment in an academy that is now live, which nobody will review'),
    createdAt: time,
    updatedAt: time,
    paidAt: time.optional(),
    paymentId: z.string().optional(),
    method: z.string().optional(),
    customerFee: paise.optional().describe("Razorpay's fee, if the student bore it on top of the total"),
    validity: z
      .object({ from: time, until: time })
      .optional()
      .describe(
        'The Fuel or the access that this order gave, unless that is for life. It moves up when time ahead of it is refunded.',
      ),
    expiresAt: time.optional().describe('When that ends, less what was taken back'),
    invoice: z
      .object({ state: z.enum(['preparing', 'ready']), number: z.string().optional() })
      .optional()
      .describe('Absent until the order is paid, and when it cost nothing'),
    returned: z
      .lazy(() =>
        z.object({
          amount: paise,
          whole: z.boolean(),
          kind: z
            .enum(['refund', 'dispute', 'withdrawal'])
            .describe('Of the latest part. A withdrawal moves no money.'),
          takenBack: z.int().describe('Days of Fuel, coins, or 1 for a course or a bundle'),
        }),
      )
      .optional()
      .describe('How much of its payment has gone back. The `status` stays as it was.'),
    creditNotes: z.array(z.object({ number: z.string(), total: paise, ready: z.boolean() })).optional(),
  }),
);

const checkout = z.lazy(() =>
  z.object({
    key: z.string(),
    order_id: z.string(),
    amount: paise,
    currency: z.string(),
    name: z.string(),
    description: z.string(),
    prefill: z.object({ name: z.string(), email: z.string().optional(), contact: z.string() }),
    notes: z.object({ stage: z.string() }),
    timeout: z.int().describe('Seconds'),
  }),
);

export type NewOrder = z.infer<typeof newOrder>;
export type Pricing = z.infer<typeof pricing>;
export type OrderView = z.infer<typeof order>;
export type CheckoutOptions = z.infer<typeof checkout>;

const gatewayField = z.string().regex(/^\w{1,100}$/, "Not one of Razorpay's values");

export const ordersApi = operations({
  getCheckoutAccess: {
    summary: 'Whether the student may pay. With test keys only staff and the named testers may.',
    method: 'GET',
    path: '/api/orders/access',
    access: 'student',
    input: emptyObject,
    output: z.lazy(() => z.object({ allowed: z.boolean() })),
  },
  previewQuote: {
    summary:
      'What a purchase would cost. It creates nothing. Fails with `address_required`, `address_unprintable`, `already_subscribed`, `already_held`, `sold_out`, ' +
      '`coupon_invalid`, `coupon_expired`, `gstin_incorrect`, `total_too_small` or `too_many_requests`.',
    method: 'POST',
    path: '/api/orders/quote',
    access: 'student',
    input: purchase,
    output: pricing,
  },
  createOrder: {
    summary:
      'Opens an order, or returns the open one for the same purchase. Fails as the quote does, ' +
      'or with `price_changed`, `testers_only`, `payments_off` or `gateway_unavailable`. Without a `requestId`, the same free ' +
      'purchase within 10 minutes is the same order.',
    method: 'POST',
    path: '/api/orders',
    access: 'student',
    input: newOrder,
    output: z.lazy(() =>
      z.object({
        orderId: z.string(),
        gatewayOrderId: z.string().nullable().describe('Null when the total is zero'),
        quote,
        status: order.unwrap().shape.status,
        checkout: checkout
          .optional()
          .describe('Options for Checkout.js. Absent unless `status` is `created`.'),
        callbackUrl: z.string().describe("Checkout's `callback_url`, for where pop-ups do not work"),
      }),
    ),
  },
  confirmPayment: {
    summary: "Takes what Checkout's success handler got. Repeating it changes nothing.",
    method: 'POST',
    path: '/api/orders/{id}/confirm',
    access: 'student',
    input: z.lazy(() =>
      ofOrder.extend({ razorpay_payment_id: gatewayField, razorpay_signature: gatewayField }),
    ),
    output: order,
  },
  reportCheckout: {
    summary: 'Says that a checkout ended without a payment. The order stays open.',
    method: 'POST',
    path: '/api/orders/{id}/report',
    access: 'student',
    input: z.lazy(() => ofOrder.extend({ ending: z.enum(['failed', 'dismissed', 'timedOut']) })),
    output: order,
  },
  returnFromCheckout: {
    summary: "Checkout's `callback_url`. Takes its form post, and redirects to the order's result page.",
    method: 'POST',
    path: '/api/orders/{id}/return',
    access: 'signature',
    input: ofOrder,
    output: emptyObject,
  },
  getOrder: {
    summary: "One of the student's orders. For an unpaid one it asks Razorpay first, so it can be polled.",
    method: 'GET',
    path: '/api/orders/{id}',
    access: 'student',
    input: ofOrder,
    output: order,
  },
  listOrders: {
    summary: "The student's paid and parked orders, newest first",
    method: 'GET',
    path: '/api/orders',
    access: 'student',
    input: z.object({ cursor }),
    output: pageOf(order),
  },
  getLastTransaction: {
    summary: "The order of the student's latest payment attempt, if that was within the last hour",
    method: 'GET',
    path: '/api/orders/last',
    access: 'student',
    input: emptyObject,
    output: z.lazy(() => z.object({ order: order.nullable() })),
  },
  getInvoice: {
    summary:
      "The PDF of an order's invoice, or of one of its credit notes. Fails with `invoice_not_ready` while it is being prepared.",
    method: 'GET',
    path: '/api/orders/{id}/invoice',
    access: 'student',
    input: z.lazy(() => ofOrder.extend({ creditNote: documentNumber.optional() })),
    output: pdfFile,
  },
});
