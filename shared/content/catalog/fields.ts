import * as z from 'zod';
import { time } from '../../api/fields';
import { ITEM_KINDS } from './ids';

export const path = z.string().describe('The route in the browser');
export const poster = z.string().optional().describe('The address of a 16:9 picture, 480 pixels wide');

export const outsideFuel = z
  .boolean()
  .optional()
  .describe('Fuel does not open it. It has to be bought or given.');

export const language = z
  .string()
  .optional()
  .describe("The course's language, such as `hi`. Absent for English.");

export const startSeconds = z.number().optional().describe('Where in its YouTube video the lecture begins');

export const outlineItem = z.lazy(() =>
  z.object({
    id: z.string(),
    kind: z.enum(ITEM_KINDS),
    name: z.string(),
    paid: z.boolean(),
    outsideFuel,
    path,
    poster,
    durationSeconds: z.number().optional(),
    startSeconds,
    pages: z.int().optional(),
    downloadable: z
      .boolean()
      .optional()
      .describe("In a course's outline, a lecture that students may download"),
    publishedAt: time.optional().describe('When a lecture was first published'),
  }),
);

export const lectureCard = z.lazy(() =>
  outlineItem.unwrap().extend({ courseName: z.string(), chapterName: z.string() }),
);
