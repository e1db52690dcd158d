import * as z from 'zod';
import { emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { revision } from '../../api/staff-fields';
import { batchDate, batchFields, batchId } from './fields';
import { MAX_BATCH_DATES } from './rules';

const named = z.object({ id: z.string(), name: z.string() });

const batch = batchFields.extend({
  id: z.string(),
  revision,
  courses: z.array(named).describe('Those that are published'),
  teachers: z.array(named),
  memberCount: z.int(),
});

const dated = named.extend(batchDate.shape);

const datedTest = dated.extend({
  window: z.object({ opensAt: time.optional(), closesAt: time.optional() }).describe('Its own, for everyone'),
});

const datedCourse = named.extend({
  chapters: z.array(dated.extend({ isFree: z.boolean(), tests: z.array(datedTest) })),
});

export type StaffBatch = z.infer<typeof batch>;
export type DatedCourse = z.infer<typeof datedCourse>;

const ofBatch = z.object({ id: batchId });

const datedId = z
  .string()
  .regex(/^[a-z]{2}\d{2,3}_\d{1,5}(_t\d{1,4})?$/, 'Not the id of a chapter or a test')
  .meta({ examples: ['cs01_3'] });

export const batchesStaffApi = operations({
  listBatches: {
    summary: "The caller's batches, or all of them for an admin, the latest first",
    method: 'GET',
    path: '/api/staff/batches',
    access: 'teacher',
    input: emptyObject,
    output: z.object({ batches: z.array(batch) }),
  },
  getChoices: {
    summary: 'What a batch can be made of',
    method: 'GET',
    path: '/api/staff/batches/choices',
    access: 'admin',
    input: emptyObject,
    output: z.object({
      courses: z.array(named),
      teachers: z.array(named),
      products: z.array(named),
      importedNames: z.array(z.string()).describe('The batches that sheets name, and that do not exist yet'),
    }),
  },
  saveBatch: {
    summary: 'Makes a batch, with `revision` 0, or changes it. Its members follow in the background.',
    method: 'PUT',
    path: '/api/staff/batches/{id}',
    access: 'admin',
    input: batchFields.extend({ id: batchId, revision }),
    output: emptyObject,
  },
  deleteBatch: {
    summary: 'Deletes a batch, with its classes and attendance. Its members keep their courses.',
    method: 'DELETE',
    path: '/api/staff/batches/{id}',
    access: 'admin',
    input: ofBatch,
    output: emptyObject,
  },
  getDates: {
    summary: "The chapters and tests of a batch's courses, with their dates for the batch",
    method: 'GET',
    path: '/api/staff/batches/{id}/dates',
    access: 'teacher',
    input: ofBatch,
    output: z.object({ courses: z.array(datedCourse) }),
  },
  setDates: {
    summary: 'Replaces the dates of these chapters and tests. One without dates is open.',
    method: 'PUT',
    path: '/api/staff/batches/{id}/dates',
    access: 'teacher',
    input: ofBatch.extend({
      dates: z
        .array(batchDate.extend({ id: datedId }))
        .min(1)
        .max(MAX_BATCH_DATES),
    }),
    output: emptyObject,
  },
});
