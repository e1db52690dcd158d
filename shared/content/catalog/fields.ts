import * as z from 'zod';
import { time } from '../../api/fields';
import { ITEM_KINDS } from './ids';

const path = z.string().describe('The route in the browser');
const poster = z.string().optional().describe('The address of a 16:9 picture, 480 pixels wide');

export const outsideFuel = z
  .boolean()
  .optional()
  .describe('Fuel does not open it. It has to be bought or given.');

export const language = z
  .string()
  .optional()
  .describe("The course's language, such as `hi`. Absent for English.");

export const courseCard = z.object({
  id: z.string(),
  name: z.string(),
  path,
  description: z.string(),
  poster,
  certification: z.boolean(),
  outsideFuel,
  status: z.enum(['complete', 'ongoing']),
  language,
  lecturesOnly: z.boolean().describe('The course is one run of lectures, with no other chapters or material'),
  chapterCount: z.int(),
  lectureCount: z.int(),
  quizCount: z.int(),
  testCount: z.int().optional().describe('Absent if it has no tests'),
  onlineOnly: z.boolean().optional().describe('It has no lecture, notes or slides to download'),
  durationSeconds: z.number(),
  showNewTagTill: time.optional(),
});

export const startSeconds = z.number().optional().describe('Where in its YouTube video the lecture begins');

export const outlineItem = z.object({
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
});

export const lectureCard = outlineItem.extend({ courseName: z.string(), chapterName: z.string() });
