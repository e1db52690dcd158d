import * as z from 'zod';
import { courseId, emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { html, renderedFaq } from '../../text/prose-fields';
import { courseCard } from './course-card';
import { lectureCard, outlineItem } from './fields';

const stream = z.object({ id: z.string(), name: z.string() });

const instructor = z.object({ id: z.string(), name: z.string(), photo: z.string().optional() });

export const courseOutline = courseCard.extend({
  stream,
  instructors: z.array(instructor),
  hasSalesPage: z.boolean().optional(),
  chapters: z.array(z.object({ id: z.string(), name: z.string(), items: z.array(outlineItem) })),
});

export const salesPage = z.object({
  about: html,
  outcomes: z.array(z.string()),
  sample: lectureCard.optional().describe('Always a free lecture'),
  teachers: z.array(instructor.extend({ quote: z.string().optional(), location: z.string().optional() })),
  faq: renderedFaq,
});

const streamWithCourses = stream.extend({ courses: z.array(courseCard) });

export type CourseCard = z.infer<typeof courseCard>;
export type CourseOutline = z.infer<typeof courseOutline>;
export type SalesPage = z.infer<typeof salesPage>;
export type OutlineItem = z.infer<typeof outlineItem>;
export type LectureCard = z.infer<typeof lectureCard>;
export type StreamWithCourses = z.infer<typeof streamWithCourses>;

export const catalogApi = operations({
  getCatalog: {
    summary: 'The streams that have published courses, in display order',
    method: 'GET',
    path: '/api/public/catalog',
    access: 'public',
    input: emptyObject,
    output: z.object({ streams: z.array(streamWithCourses) }),
  },
  getLatest: {
    summary: 'The latest lectures, newest first',
    method: 'GET',
    path: '/api/public/catalog/latest',
    access: 'public',
    input: emptyObject,
    output: z.object({ lectures: z.array(lectureCard) }),
  },
  getCourse: {
    summary: 'A course with its chapters and their items',
    method: 'GET',
    path: '/api/public/courses/{id}',
    access: 'public',
    input: z.object({ id: courseId }),
    output: courseOutline,
  },
  getSalesPage: {
    summary: "What a course's page says to someone who is deciding on it. Every part may be empty.",
    method: 'GET',
    path: '/api/public/courses/{id}/sales-page',
    access: 'public',
    input: z.object({ id: courseId }),
    output: salesPage,
  },
});
