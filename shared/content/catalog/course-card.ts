import * as z from 'zod';
import { time } from '../../api/fields';
import { language, outsideFuel, path, poster } from './fields';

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
