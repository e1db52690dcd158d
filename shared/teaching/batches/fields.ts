import * as z from 'zod';
import { MAX_BATCH_LENGTH } from '../../accounts/people/students';
import { courseId, planId, requiredText, time, userId } from '../../api/fields';
import { MAX_BATCH_COURSES, MAX_BATCH_PRODUCTS, MAX_BATCH_TEACHERS } from './rules';

export const batchId = z.uuid();

export const calendarTime = time
  .min(Date.UTC(2000, 0), 'Give a later date')
  .max(Date.UTC(2100, 0), 'Give an earlier date');

export const batchFields = z.object({
  name: requiredText(MAX_BATCH_LENGTH).describe('Students who are imported with this batch join it'),
  courseIds: z.array(courseId).min(1, 'Choose a course').max(MAX_BATCH_COURSES),
  teacherIds: z.array(userId).max(MAX_BATCH_TEACHERS),
  startsAt: calendarTime,
  endsAt: calendarTime,
  productIds: z.array(planId).max(MAX_BATCH_PRODUCTS).describe('Whoever gets one of these joins'),
  buyersFrom: calendarTime.optional().describe('Those who got it earlier do not join'),
  buyersUntil: calendarTime.optional().describe('Those who get it later do not join. By default, `endsAt`.'),
});

export const batchDate = z.object({
  opensAt: calendarTime.optional(),
  dueAt: calendarTime.optional().describe('For a test. It can still be sat afterwards.'),
});

export type BatchFields = z.infer<typeof batchFields>;
export type BatchDate = z.infer<typeof batchDate>;
