import * as z from 'zod';
import { cursor, emptyObject, pageOf, paise, time } from '../api/fields';
import { operations } from '../api/operation';
import { day, month, reason } from './fields';
import { DIFFERENCES, EXPORTS, keysOf } from './rules';

const period = z.object({ from: day, to: day });
const source = z.enum(['api', 'uploads']).describe('Where settlements are read from');
const kind = z.enum(keysOf(DIFFERENCES));
const status = z
  .enum(['open', 'resolved', 'cleared'])
  .describe('`cleared`: its payment was put right, or a later run no longer found it');

const difference = z.object({
  id: z.string(),
  kind,
  at: time,
  subject: z.string().describe("Razorpay's id of the payment, refund, dispute or settlement"),
  paymentId: z.string().optional(),
  orderId: z.string().optional(),
  amount: paise.describe('What is at stake'),
  detail: z.string(),
  respondBy: time.optional(),
  status,
  outcome: z.string().optional().describe('What has happened to its payment since'),
  resolution: z
    .object({
      at: time,
      by: z.string(),
      note: z.string(),
      amount: paise.optional().describe('What was at stake then'),
    })
    .optional(),
});

const listedDifference = difference.extend({
  noteBlockedBy: z.string().optional().describe('Why a note cannot resolve it now'),
});

const flows = z.object({
  gross: paise,
  refunds: paise,
  disputes: paise,
  fees: paise,
  tax: paise.describe('On the fees'),
  adjustments: paise,
});

const transfer = flows.extend({
  id: z.string(),
  utr: z.string().optional(),
  at: time,
  amount: paise.describe('Sent to the bank'),
  short: paise.describe('What its parts add up to, less `amount`'),
});

const statement = flows
  .extend({
    paypal: paise.describe('Paid into PayPal, which Razorpay does not settle'),
    broughtForward: paise.describe('The sum of `broughtForwardParts`'),
    broughtForwardParts: z
      .object({
        unsettled: paise.describe('Left unsettled by the closed month before'),
        otherPeriods: paise.describe('Settled in this period for payments, refunds and disputes of others'),
        otherStages: paise.describe('Of other stages on the same Razorpay account'),
        unexplained: paise.describe('Lines that match nothing, each of which is a difference'),
      })
      .optional(),
    transferred: paise,
    short: paise,
    onHold: paise,
    inTransit: paise,
    offline: z
      .object({ transfer: paise, cheque: paise, cash: paise, cancelled: paise })
      .optional()
      .describe('Sales outside Razorpay, by the dates of their documents. They are in no figure above.'),
  })
  .describe(
    'gross - refunds - disputes - fees - tax + adjustments - paypal + broughtForward = transferred + short + onHold + inTransit',
  );

const reconciliation = period.extend({
  source,
  state: z.enum(['running', 'done', 'failed']),
  startedAt: time,
  percent: z.int(),
  step: z.string().describe('What it is doing, or why it failed'),
  result: z.object({ payments: z.int(), statement, transfers: z.array(transfer) }).optional(),
});

const upload = z.object({
  id: z.string(),
  name: z.string(),
  rows: z.int(),
  firstAt: time,
  lastAt: time,
  uploadedAt: time,
});

const sums = z.object({ taxable: paise, cgst: paise, sgst: paise, igst: paise, total: paise });
const sales = sums.extend({ invoices: z.int(), creditNotes: z.int() }).describe('Invoices less credit notes');

const unearned = z
  .object({ opening: paise, billed: paise, earned: paise, closing: paise })
  .describe('Unearned revenue');

const report = z.object({
  invoiced: sums,
  credited: sums,
  net: sales,
  byPlan: z.array(sales.extend({ name: z.string() })),
  byDay: z.array(sales.extend({ name: z.string() })),
  byState: z.array(sales.extend({ name: z.string() })),
  lateCreditNotes: z
    .array(z.object({ number: z.string(), orderId: z.string(), tax: paise }))
    .optional()
    .describe('Issued too late to declare. They are in these figures, and not in the GSTR-1 sheets.'),
  fuel: unearned,
  products: z
    .array(unearned.extend({ id: z.string(), name: z.string() }))
    .optional()
    .describe('Each course and bundle'),
  offline: sales.optional().describe('The part of `net` that was paid outside Razorpay'),
  coins: z.object({
    opening: z.int(),
    bought: z.int(),
    given: z.int(),
    spent: z.int(),
    takenBack: z.int(),
    forfeited: z.int(),
    closing: z.int(),
    value: paise.describe('Of the closing coins, without GST'),
  }),
});

export type Difference = z.infer<typeof difference>;
export type ListedDifference = z.infer<typeof listedDifference>;
export type Flows = z.infer<typeof flows>;
export type Transfer = z.infer<typeof transfer>;
export type Statement = z.infer<typeof statement>;
export type Reconciliation = z.infer<typeof reconciliation>;
export type SettlementUpload = z.infer<typeof upload>;
export type Sums = z.infer<typeof sums>;
export type Report = z.infer<typeof report>;

export const financeApi = operations({
  startReconciliation: {
    summary: "Starts comparing a period's orders, payments and settlements. Resolutions are kept.",
    method: 'POST',
    path: '/api/staff/finance/reconciliation',
    access: 'finance',
    input: period.extend({ source: source.default('api') }),
    output: reconciliation,
  },
  getReconciliation: {
    summary: 'The latest run for exactly this period, and how many of its differences are open now',
    method: 'GET',
    path: '/api/staff/finance/reconciliation',
    access: 'finance',
    input: period,
    output: z.object({ run: reconciliation.nullable(), open: z.int() }),
  },
  listDifferences: {
    summary: "A period's differences, by day",
    method: 'GET',
    path: '/api/staff/finance/differences',
    access: 'finance',
    input: period.extend({ kind: kind.optional(), status: status.optional(), cursor }),
    output: pageOf(listedDifference),
  },
  resolveDifference: {
    summary:
      'Resolves a difference with a note, unless a student is owed its money or a refund of it is pending',
    method: 'POST',
    path: '/api/staff/finance/differences/resolve',
    access: 'finance',
    input: z.object({ id: z.string().min(1).max(200), note: reason }),
    output: emptyObject,
  },
  startUpload: {
    summary: 'A form that takes one settlement export to S3',
    method: 'POST',
    path: '/api/staff/finance/uploads/form',
    access: 'finance',
    input: z.object({ size: z.int().min(1, 'The file is empty') }),
    output: z.object({ fileId: z.string(), url: z.string(), fields: z.record(z.string(), z.string()) }),
  },
  addUpload: {
    summary: 'Reads an uploaded export. One with problems is not kept, and one seen before changes nothing.',
    method: 'POST',
    path: '/api/staff/finance/uploads',
    access: 'finance',
    input: z.object({ fileId: z.uuid(), name: z.string().trim().min(1).max(255) }),
    output: z.object({
      upload: upload.optional(),
      seenBefore: z.boolean(),
      problems: z.array(z.object({ line: z.int(), message: z.string() })).describe('The first 20'),
    }),
  },
  listUploads: {
    summary: 'The exports that hold settlements of this period or later',
    method: 'GET',
    path: '/api/staff/finance/uploads',
    access: 'finance',
    input: period,
    output: z.object({ items: z.array(upload) }),
  },
  removeUpload: {
    summary: 'Leaves an export out of later runs',
    method: 'DELETE',
    path: '/api/staff/finance/uploads/{id}',
    access: 'finance',
    input: z.object({ id: z.string().regex(/^[\w-]{1,100}$/, 'Not an upload id') }),
    output: emptyObject,
  },
  getReport: {
    summary: "A month's sales, tax and balances: as they stand, or as they were frozen",
    method: 'GET',
    path: '/api/staff/finance/months/{month}/report',
    access: 'finance',
    input: z.object({ month }),
    output: report,
  },
  getMonth: {
    summary: 'Whether a month is closed, or else what stands in the way',
    method: 'GET',
    path: '/api/staff/finance/months/{month}',
    access: 'finance',
    input: z.object({ month }),
    output: z.object({
      closed: z.object({ at: time, by: z.string(), note: z.string() }).optional(),
      obstacles: z.array(z.string()),
    }),
  },
  closeMonth: {
    summary: "Freezes a month's reports and balances for good",
    method: 'POST',
    path: '/api/staff/finance/months/{month}/close',
    access: 'finance',
    input: z.object({ month, note: reason }),
    output: emptyObject,
  },
  startExport: {
    summary: 'Starts writing an export of a month',
    method: 'POST',
    path: '/api/staff/finance/exports',
    access: 'finance',
    input: z.object({ month, kind: z.enum(keysOf(EXPORTS)) }),
    output: z.object({ id: z.string() }),
  },
  getExport: {
    summary: 'How far an export is. Once `done`, its `url` works for an hour.',
    method: 'GET',
    path: '/api/staff/finance/exports/{id}',
    access: 'finance',
    input: z.object({ id: z.uuid() }),
    output: z.object({ state: z.enum(['running', 'done', 'failed']), url: z.string().optional() }),
  },
});
