import * as z from 'zod';
import { courseId, emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { courseCard, lectureCard, outlineItem } from './fields';

const stream = z.object({ id: z.string(), name: z.string() });

export const courseOutline = courseCard.extend({
  stream,
  instructors: z.array(z.object({ id: z.string(), name: z.string(), photo: z.string().optional() })),
  chapters: z.array(z.object({ id: z.string(), name: z.string(), items: z.array(outlineItem) })),
});

const streamWithCourses = stream.extend({ courses: z.array(courseCard) });

export type CourseCard = z.infer<typeof courseCard>;
export type CourseOutline = z.infer<typeof courseOutline>;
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
});
