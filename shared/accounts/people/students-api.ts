import * as z from 'zod';
import { cursor, emptyObject, pageOf, requiredText, time, userId } from '../../api/fields';
import { operations } from '../../api/operation';
import { reason } from '../../api/staff-fields';
import { FOR_LIFE } from '../../commerce/entitlements/access';
import { accessEnd, ENTITLEMENT_SOURCES } from '../../commerce/entitlements/api';
import { MAX_VALIDITY } from '../../commerce/products/validity';
import { formatBytes } from '../../sizes';
import { DATE_ORDERS, MAX_BATCH_LENGTH, MAX_CHOSEN_ROWS, MAX_SHEET_BYTES } from './students';

const productId = z
  .string()
  .regex(/^[a-z0-9]{1,30}$/, 'Not a product id')
  .meta({ examples: ['thorium'] })
  .describe("A course's, a bundle's or a Fuel plan's");

const batch = requiredText(MAX_BATCH_LENGTH).optional();
const until = accessEnd.min(0).max(FOR_LIFE);

const grantId = z
  .string()
  .regex(/^[\w-]{1,80}$/, 'Not the id of a row')
  .meta({ examples: ['import-thorium'] });

const contactKey = z
  .string()
  .regex(/^[\da-f]{32}$/, 'Not the key of a row')
  .meta({ examples: ['0'.repeat(32)] });

const holder = z.object({
  id: z.string(),
  userId: z.string().optional().describe('Of whoever has claimed it'),
  contactKey: z.string().optional().describe('While nobody has'),
  name: z.string().optional(),
  email: z.string().optional(),
  phone: z.string().optional(),
  productId: z.string().describe('Empty for a student who was imported with nothing'),
  productName: z.string(),
  source: z.enum(ENTITLEMENT_SOURCES),
  batch: z.string().optional(),
  until: accessEnd,
  withdrawnBy: z.enum(['staff', 'refund']).optional(),
  invitation: z.enum(['queued', 'sent']).optional(),
});

const change = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('extend'), days: z.int().min(1).max(MAX_VALIDITY.days) }),
  z.object({ kind: z.literal('setEnd'), until }),
  z.object({ kind: z.literal('withdraw') }),
  z.object({ kind: z.literal('restore') }),
  z.object({ kind: z.literal('invite') }).describe('Only for unclaimed rows'),
  z.object({ kind: z.literal('erase') }).describe('Only for unclaimed rows'),
]);

const changeRequest = z.object({
  changeId: z.uuid().describe('Sent again with the same one, it changes nothing more'),
  change,
  reason,
});

const group = z.object({
  productId: productId.optional().describe('Without it, those who have none'),
  batch,
});

const findings = z.array(z.object({ line: z.int(), message: z.string() }));

const report = z.object({
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  duplicates: z.int().describe('Rows that repeat a person and a product'),
  invited: z.int().describe('Rows whose invitation was queued'),
  problems: findings.describe('Their rows are left out'),
  warnings: findings,
});

const shownReport = report.extend({ problemCount: z.int(), warningCount: z.int() });

const importRequest = z.object({
  dryRun: z.boolean(),
  invite: z.boolean().optional(),
  dates: z.enum(DATE_ORDERS).optional().describe('For a sheet whose dates do not show their order'),
});

const importId = z.object({ id: z.uuid() });

export type HolderRow = z.infer<typeof holder>;
export type HolderGroup = z.infer<typeof group>;
export type AccessChange = z.infer<typeof change>;
export type StudentImportReport = z.infer<typeof report>;
export type ShownReport = z.infer<typeof shownReport>;
export type StudentImportRequest = z.infer<typeof importRequest>;

export const studentsApi = operations({
  getChoices: {
    summary: 'What can be given to a student, and the batches that have been named',
    method: 'GET',
    path: '/api/staff/access/choices',
    access: 'support',
    input: emptyObject,
    output: z.object({
      products: z.array(z.object({ id: z.string(), name: z.string(), isFuel: z.boolean().optional() })),
      batches: z.array(z.object({ productId: z.string(), batch: z.string() })),
      inUse: z.boolean().describe('The academy has a product, or has imported students'),
      canInvite: z.boolean().describe('It sends e-mail'),
    }),
  },
  listHolders: {
    summary: 'Who has claimed a product, or whom it waits for',
    method: 'GET',
    path: '/api/staff/access',
    access: 'support',
    input: group.extend({ state: z.enum(['claimed', 'waiting']), cursor }),
    output: pageOf(holder),
  },
  findByContact: {
    summary: 'What a whole e-mail address or number has claimed, and what waits for it',
    method: 'GET',
    path: '/api/staff/access/by-contact',
    access: 'support',
    input: z.object({ q: z.string().trim().max(128) }),
    output: z.object({ items: z.array(holder) }),
  },
  listHeld: {
    summary:
      'What one person holds or has held. Fuel is listed only if it was imported or given as a product.',
    method: 'GET',
    path: '/api/staff/people/{userId}/products',
    access: 'support',
    input: z.object({ userId }),
    output: z.object({ items: z.array(holder) }),
  },
  giveProduct: {
    summary: 'Gives one person a product, for its own validity unless `until` says otherwise',
    method: 'PUT',
    path: '/api/staff/people/{userId}/products',
    access: 'admin',
    input: z.object({ userId, giftId: z.uuid(), productId, until: until.optional(), batch, reason }),
    output: emptyObject,
  },
  changeRows: {
    summary: 'Changes the chosen rows. It passes over those that the change does not apply to.',
    method: 'POST',
    path: '/api/staff/access/changes',
    access: 'admin',
    input: changeRequest.extend({
      rows: z
        .array(z.union([z.object({ id: grantId, userId }), z.object({ id: grantId, contactKey })]))
        .min(1)
        .max(MAX_CHOSEN_ROWS),
    }),
    output: z.object({ changed: z.int() }),
  },
  changeGroup: {
    summary: 'Changes every row of a product, or of one of its batches, claimed or not, in the background',
    method: 'POST',
    path: '/api/staff/access/group-changes',
    access: 'admin',
    input: changeRequest.extend(group.shape),
    output: emptyObject,
  },
  getGroupChange: {
    summary: 'How far such a change has come',
    method: 'GET',
    path: '/api/staff/access/group-changes/{changeId}',
    access: 'admin',
    input: changeRequest.pick({ changeId: true }),
    output: z.object({ changed: z.int(), state: z.enum(['running', 'done', 'failed']) }),
  },
  uploadSheet: {
    summary: 'Gives the form by which a sheet of students is uploaded. The sheet is erased after a day.',
    method: 'POST',
    path: '/api/staff/student-imports',
    access: 'admin',
    input: z.object({
      size: z
        .int()
        .min(1, 'The file is empty')
        .max(MAX_SHEET_BYTES, `A sheet is ${formatBytes(MAX_SHEET_BYTES)} at most`),
    }),
    output: importId.extend({ url: z.string(), fields: z.record(z.string(), z.string()) }),
  },
  startImport: {
    summary:
      'Checks or imports an uploaded sheet, in the background. While it is being imported, this does nothing.',
    method: 'PUT',
    path: '/api/staff/student-imports/{id}',
    access: 'admin',
    input: importRequest.extend(importId.shape),
    output: emptyObject,
  },
  getImport: {
    summary: "A sheet's latest check or import: its progress, and then its report",
    method: 'GET',
    path: '/api/staff/student-imports/{id}',
    access: 'admin',
    input: importId,
    output: z.object({
      request: importRequest,
      startedAt: time,
      progress: z.object({ done: z.int(), total: z.int() }).optional(),
      failed: z.boolean().optional(),
      report: shownReport.optional().describe('With the first 1,000 problems and warnings'),
    }),
  },
});
