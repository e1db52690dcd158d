import * as z from 'zod';
import { courseId, itemId, emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { LEVELS } from '../../assessment/grading/marking';
import { paperOutline } from '../../assessment/tests/fields';
import { learningApi } from '../../learning/items/api';
import { courseOutline, salesPage } from '../catalog/api';
import { startSeconds } from '../catalog/fields';
import { ITEM_KINDS } from '../catalog/ids';
import {
  certificationFields,
  courseEdit,
  courseFields,
  itemFields,
  name,
  fingerprint,
  salesPageFields,
  testFields,
} from './edits';
import { MAX_STREAMS } from './limits';

const streamId = z
  .string()
  .regex(/^[a-z]{2}$/, 'Not a stream id')
  .meta({ examples: ['cs'] });

const state = z
  .enum(['draft', 'published', 'changed'])
  .describe('`changed` is published, with a draft beside');

const listedCourse = z.object({
  id: z.string(),
  name: z.string(),
  state,
  lectureCount: z.int(),
  testCount: z.int().optional(),
  editedAt: time.optional(),
});

const stream = z.object({ id: z.string(), name: z.string(), courses: z.array(listedCourse) });

const poster = z.object({ url: z.string(), version: z.string() }).optional();

const item = z.object({
  id: z.string(),
  kind: z.enum(ITEM_KINDS),
  stamp: fingerprint,
  path: z.string(),
  fields: itemFields,
  ready: z.boolean().describe('It has its video, its PDF or some questions'),
  content: z.string().optional().describe('Which video or PDF it has'),
  durationSeconds: z.number().optional(),
  startSeconds,
  pages: z.int().optional(),
  poster,
  captions: z.array(z.object({ language: z.string(), content: z.string() })),
  levels: z.array(z.object({ level: z.literal(LEVELS), questionCount: z.int(), minutes: z.int() })),
  test: z.object({ fields: testFields, outline: paperOutline, isPublished: z.boolean() }).optional(),
  upload: z
    .object({ name: z.string(), percent: z.number().optional(), error: z.string().optional() })
    .optional()
    .describe('A video that is being prepared, or has failed'),
});

const chapter = z.object({ id: z.string(), name: z.string(), stamp: fingerprint, items: z.array(item) });

const course = z.object({
  id: z.string(),
  path: z.string(),
  version: z.int().describe('Counts the changes'),
  state,
  fields: courseFields,
  salesPage: salesPageFields,
  poster,
  chapters: z.array(chapter),
  certification: z.object({ fields: certificationFields, stamp: fingerprint, bankSize: z.int() }).optional(),
  changes: z.array(z.string()).describe('What publishing would change'),
  problems: z.array(z.string()).describe('What stands in the way of publishing'),
});

export type StudioStream = z.infer<typeof stream>;
export type StudioCourse = z.infer<typeof course>;
export type StudioChapter = z.infer<typeof chapter>;
export type StudioItem = z.infer<typeof item>;

const ofCourse = z.object({ id: courseId });
const ofCourseAtVersion = ofCourse.extend({ version: z.int().min(0).describe('As it was read') });

const newOrder = (id: z.ZodString, max: number) => ({
  ids: z.array(id).max(max),
  was: z.array(id).max(max).describe('The order as it was read'),
});

/** Editing something that another author has changed since it was read fails with `edit_conflict`. */
export const studioApi = operations({
  listStreams: {
    summary: 'Every stream with its courses, drafts too, in display order',
    method: 'GET',
    path: '/api/staff/studio/streams',
    access: 'author',
    input: emptyObject,
    output: z.object({
      streams: z.array(stream),
      usualNames: z.array(z.string()).describe('Of the streams with fixed codes that do not exist yet'),
    }),
  },
  addStream: {
    summary: 'Makes a stream',
    method: 'POST',
    path: '/api/staff/studio/streams',
    access: 'author',
    input: z.object({ name }),
    output: z.object({ id: z.string() }),
  },
  renameStream: {
    summary: 'Renames a stream, for students at once',
    method: 'PUT',
    path: '/api/staff/studio/streams/{id}',
    access: 'author',
    input: z.object({ id: streamId, name, was: name }),
    output: emptyObject,
  },
  removeStream: {
    summary: 'Removes a stream that has no courses',
    method: 'DELETE',
    path: '/api/staff/studio/streams/{id}',
    access: 'author',
    input: z.object({ id: streamId }),
    output: emptyObject,
  },
  orderStreams: {
    summary: 'Reorders the streams, for students at once',
    method: 'PUT',
    path: '/api/staff/studio/stream-order',
    access: 'author',
    input: z.object(newOrder(streamId, MAX_STREAMS)),
    output: emptyObject,
  },
  orderCourses: {
    summary: "Reorders a stream's courses, for students at once",
    method: 'PUT',
    path: '/api/staff/studio/streams/{id}/order',
    access: 'author',
    input: z.object({ id: streamId, ...newOrder(courseId, 999) }),
    output: emptyObject,
  },
  addCourse: {
    summary: 'Begins a course as a draft',
    method: 'POST',
    path: '/api/staff/studio/courses',
    access: 'author',
    input: z.object({ name, stream: name.describe('A name or a code. A new name makes a new stream.') }),
    output: z.object({ id: z.string() }),
  },
  getCourse: {
    summary: 'A course as its authors have it',
    method: 'GET',
    path: '/api/staff/studio/courses/{id}',
    access: 'author',
    input: ofCourse,
    output: course,
  },
  editCourse: {
    summary:
      "Changes a course's draft. Fails with `edit_conflict` where that would undo someone else's change.",
    method: 'POST',
    path: '/api/staff/studio/courses/{id}/edits',
    access: 'author',
    input: ofCourse.extend({ edit: courseEdit }),
    output: z.object({ added: z.array(z.string()).describe('The ids of what it made') }),
  },
  checkCourse: {
    summary:
      'All that stands in the way of publishing the draft. Unlike `getCourse`, it reads every question.',
    method: 'GET',
    path: '/api/staff/studio/courses/{id}/problems',
    access: 'author',
    input: ofCourse,
    output: z.object({ problems: z.array(z.string()) }),
  },
  publishCourse: {
    summary: 'Publishes the draft whole. Fails with `not_ready` while it has problems.',
    method: 'POST',
    path: '/api/staff/studio/courses/{id}/publish',
    access: 'author',
    input: ofCourseAtVersion,
    output: emptyObject,
  },
  unpublishCourse: {
    summary: 'Withdraws a course from students, and keeps it as a draft',
    method: 'POST',
    path: '/api/staff/studio/courses/{id}/unpublish',
    access: 'author',
    input: ofCourseAtVersion,
    output: emptyObject,
  },
  discardDraft: {
    summary: 'Goes back to the published course, or deletes a course that is not published',
    method: 'POST',
    path: '/api/staff/studio/courses/{id}/discard',
    access: 'author',
    input: ofCourseAtVersion,
    output: emptyObject,
  },
  previewCourse: {
    summary: 'What is ready of the draft, as students would get it',
    method: 'GET',
    path: '/api/staff/studio/courses/{id}/preview',
    access: 'author',
    input: ofCourse,
    output: courseOutline,
  },
  previewSalesPage: {
    summary: "The draft's sales page, as students would get it",
    method: 'GET',
    path: '/api/staff/studio/courses/{id}/preview/sales-page',
    access: 'author',
    input: ofCourse,
    output: salesPage,
  },
  previewItem: {
    summary: "Opens one of the draft's items, and sets its media cookie",
    method: 'POST',
    path: '/api/staff/studio/items/{id}/preview',
    access: 'author',
    input: z.object({ id: itemId }),
    output: learningApi.openItem.output,
  },
});
