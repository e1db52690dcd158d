import * as z from 'zod';
import { emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';

export const academyExportApi = operations({
  startExport: {
    summary: 'Starts an export of the whole academy, without its uploaded videos, unless one is running',
    method: 'POST',
    path: '/api/staff/export',
    access: 'admin',
    input: emptyObject,
    output: emptyObject,
  },
  getExport: {
    summary: 'The latest export of the whole academy, for six days from its start',
    method: 'GET',
    path: '/api/staff/export',
    access: 'admin',
    input: emptyObject,
    output: z.object({
      export: z
        .object({
          state: z.enum(['running', 'done', 'failed']),
          startedAt: time,
          files: z
            .array(z.object({ name: z.string(), bytes: z.int(), url: z.string() }))
            .describe('ZIP files that unpack into one folder. Each link lasts an hour.'),
        })
        .optional(),
    }),
  },
});
