import * as z from 'zod';
import { COURSE_ID, ITEM_ID } from '../content/catalog/ids';
import { DAY, SECOND } from '../time';

export const emptyObject = z.object({});

export const time = z.int().describe('Milliseconds since the epoch');

export const courseId = z
  .string()
  .regex(COURSE_ID, 'Not a course id')
  .meta({ examples: ['cs01'] });

export const itemId = z
  .string()
  .regex(ITEM_ID, 'Not an item id')
  .meta({ examples: ['cs01_3_12'] });

export const lectureSeconds = z
  .number()
  .min(0)
  .max(DAY / SECOND)
  .describe('Seconds into a lecture');

export const cursor = z.string().max(1024).optional().describe('The `cursor` of the page before');

/** The pagination cursor of a list that is sorted in memory. */
export const offsetCursor = z
  .string()
  .regex(/^\d{1,5}$/, 'Not a cursor of this list')
  .optional()
  .describe('The `cursor` of the page before');

export const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({ items: z.array(row), cursor: z.string().optional().describe('Absent on the last page') });

export const paise = z.int().describe('Paise');

export const planId = z
  .string()
  .regex(/^[a-z0-9]{1,30}$/, 'Not a plan id')
  .meta({ examples: ['thorium', 'coins500'] });

export const userId = z
  .string()
  .regex(/^[\w-]{1,64}$/, 'Not a user id')
  .meta({ examples: ['00000000-0000-4000-8000-000000000000'] });

export const requiredText = (max: number) =>
  z.string().trim().min(1, 'Fill this in').max(max, `Use ${max} characters at most`);
