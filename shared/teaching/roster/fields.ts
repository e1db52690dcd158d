import * as z from 'zod';
import { classId } from '../classes/fields';
import { ROSTER_FILTERS } from './rules';

export const groupId = z
  .string()
  .regex(/^([a-z]{2}\d{2,3}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/, 'Not the id of a batch or a course')
  .describe("A batch's id, or for an admin a course's")
  .meta({ examples: ['cs01'] });

/** Which students of a roster are meant. */
export const rosterQuery = z.object({
  groupId,
  filter: z.enum(ROSTER_FILTERS).optional(),
  classId: classId.optional().describe('For `absent`. By default, the latest class that has begun.'),
  q: z.string().trim().max(128).optional().describe('The start of a name. It replaces `filter`.'),
});

export type RosterQuery = z.infer<typeof rosterQuery>;
