import * as z from 'zod';
import { cursor, emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';

const file = z.object({ name: z.string().max(255), size: z.int().min(0).describe('In bytes') });
const upload = z
  .object({ url: z.string(), fields: z.record(z.string(), z.string()) })
  .describe('POST the fields as a form, and then `file`');

export type UploadForm = z.infer<typeof upload>;

export const careersApi = operations({
  startApplication: {
    summary: 'Begins an application to teach, and says where to upload its files',
    method: 'POST',
    path: '/api/careers/applications',
    access: 'student',
    input: z.object({
      subjects: z.string().trim().min(1).max(200),
      resume: file,
      lecture: file.extend({ seconds: z.number().min(0) }).optional(),
      lectureLink: z
        .url({ protocol: /^https$/ })
        .max(500)
        .meta({ examples: ['https://example.com/lecture'] })
        .optional(),
    }),
    output: z.object({ id: z.string(), resume: upload, lecture: upload.optional() }),
  },
  submitApplication: {
    summary: 'Hands an application to the staff, once its files have arrived',
    method: 'PUT',
    path: '/api/careers/applications/{id}/submission',
    access: 'student',
    input: z.object({ id: z.string().min(1).max(36) }),
    output: emptyObject,
  },
});

export const careersStaffApi = operations({
  listApplications: {
    summary: 'Applications to teach, newest first, with links to their files that last an hour',
    method: 'GET',
    path: '/api/staff/applications',
    access: 'admin',
    input: z.object({ cursor }),
    output: z.object({
      items: z.array(
        z.object({
          id: z.string(),
          userId: z.string(),
          name: z.string().optional(),
          email: z.string().optional(),
          phone: z.string().optional(),
          subjects: z.string(),
          lectureLink: z.string().optional(),
          submittedAt: z.number().optional(),
          files: z.array(z.object({ name: z.string(), bytes: z.number(), url: z.string() })),
        }),
      ),
      cursor,
    }),
  },
});
