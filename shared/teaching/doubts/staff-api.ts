import * as z from 'zod';
import { cursor, emptyObject, itemId, pageOf, requiredText, time, userId } from '../../api/fields';
import { operations } from '../../api/operation';
import { revision } from '../../api/staff-fields';
import { editedQuestion } from '../../assessment/questions/edited-question';
import { commentId } from '../../community/comments/api';
import {
  courseOrPractice,
  doubtId,
  doubtStatus,
  doubtSummary,
  doubtThread,
  messageDraft,
  publishedAnswer,
} from './fields';
import { MAX_COURSE_TEACHERS, MAX_DOUBT_BYTES, MAX_DOUBT_LENGTH, MAX_PUBLISHED_PHOTOS } from './rules';

const ofDoubt = z.object({ userId, id: doubtId });

const readUpTo = z.int().min(1).describe('How many of its messages the teacher has seen');

const named = z.object({ id: z.string(), name: z.string() });

const forStaff = {
  userId: z.string(),
  student: z.object({ name: z.string(), picture: z.string().optional() }),
  batchName: z.string().optional(),
  isFollowUp: z.boolean().describe('A teacher has answered it before'),
  isPublished: z.boolean(),
  claim: z.object({ name: z.string(), isMine: z.boolean(), until: time }).optional(),
};

const listedDoubt = doubtSummary.unwrap().extend(forStaff);

const publication = z.object({
  question: requiredText(MAX_DOUBT_LENGTH),
  answer: requiredText(MAX_DOUBT_LENGTH),
  photos: z
    .array(z.string().max(300))
    .max(MAX_PUBLISHED_PHOTOS, `Keep ${MAX_PUBLISHED_PHOTOS} photos at most`)
    .default([])
    .describe("The paths of those of the doubt's photos that are published too"),
});

const staffDoubt = doubtThread.unwrap().extend({
  ...forStaff,
  isHeld: z.boolean().describe('Its question is reserved for an exam, so it cannot be answered or published'),
  runningTests: z
    .array(z.string())
    .describe('The names of tests that the student had begun when they wrote, whose results are not out'),
  publication: publication.optional(),
});

const context = z.object({
  url: z.string().optional().describe('An HLS playlist or a PDF. It opens with the cookies of this reply.'),
  youtubeId: z.string().optional(),
  startSeconds: z.number().optional(),
  captions: z.array(z.object({ language: z.string(), url: z.string() })).optional(),
  question: editedQuestion.optional(),
});

const savedReply = z.object({ id: z.uuid(), text: requiredText(MAX_DOUBT_LENGTH) });

export type ListedDoubt = z.infer<typeof listedDoubt>;
export type StaffDoubt = z.infer<typeof staffDoubt>;
export type DoubtContext = z.infer<typeof context>;

const THREAD = '/api/staff/doubts/students/{userId}/{id}';

export const doubtsStaffApi = operations({
  listDoubts: {
    summary:
      "The doubts that await the caller, oldest first, or those of another status, newest first. An admin gets everyone's.",
    method: 'GET',
    path: '/api/staff/doubts',
    access: 'teacher',
    input: z.object({
      status: doubtStatus.default('waiting'),
      courseId: courseOrPractice.optional(),
      cursor: z
        .string()
        .regex(/^\d{15}#[\da-f]{23}$/, 'Not a cursor of this list')
        .optional()
        .describe('The `cursor` of the page before'),
    }),
    output: z.object({ doubts: z.array(listedDoubt), cursor: z.string().optional() }),
  },
  listOfStudent: {
    summary: "Those of one student's doubts that the caller may answer, newest first",
    method: 'GET',
    path: '/api/staff/doubts/students/{userId}',
    access: 'teacher',
    input: z.object({ userId, cursor }),
    output: pageOf(listedDoubt),
  },
  getDoubt: {
    summary: 'A doubt with its messages',
    method: 'GET',
    path: THREAD,
    access: 'teacher',
    input: ofDoubt,
    output: staffDoubt,
  },
  getContext: {
    summary: 'The lecture, document or question that a doubt is about',
    method: 'GET',
    path: `${THREAD}/context`,
    access: 'teacher',
    input: ofDoubt,
    output: context,
  },
  setClaim: {
    summary:
      "Claims a doubt for 15 minutes, or gives one's claim up. Fails with `claimed` if another has it.",
    method: 'PUT',
    path: `${THREAD}/claim`,
    access: 'teacher',
    input: ofDoubt.extend({ claimed: z.boolean() }),
    output: emptyObject,
  },
  answer: {
    summary: 'Answers, and tells the student. Fails with `claimed`, `unread_messages` or `held`.',
    method: 'POST',
    path: `${THREAD}/messages`,
    access: 'teacher',
    input: messageDraft.unwrap().extend({ ...ofDoubt.shape, readUpTo }),
    maxBodyBytes: MAX_DOUBT_BYTES,
    output: emptyObject,
  },
  close: {
    summary: 'Closes a doubt that needs no answer. Fails with `claimed` or `unread_messages`.',
    method: 'PUT',
    path: `${THREAD}/closed`,
    access: 'teacher',
    input: ofDoubt.extend({ readUpTo }),
    output: emptyObject,
  },
  publish: {
    summary:
      "Publishes an answered doubt at its place, without the student's name, or changes what is published",
    method: 'PUT',
    path: `${THREAD}/publication`,
    access: 'teacher',
    input: publication.extend(ofDoubt.shape),
    output: emptyObject,
  },
  listPublished: {
    summary: "A course's published answers, the latest asked first",
    method: 'GET',
    path: '/api/staff/doubts/published/{courseId}',
    access: 'teacher',
    input: z.object({ courseId: courseOrPractice, cursor }),
    output: pageOf(publishedAnswer),
  },
  unpublish: {
    summary: 'Takes a published answer down',
    method: 'DELETE',
    path: '/api/staff/doubts/published/{courseId}/{id}',
    access: 'teacher',
    input: z.object({ courseId: courseOrPractice, id: doubtId }),
    output: emptyObject,
  },
  convertComment: {
    summary: "Turns a comment into a doubt of its author's, once",
    method: 'PUT',
    path: '/api/staff/doubts/comments/{lectureId}/{commentId}',
    access: 'teacher',
    input: z.object({ lectureId: itemId, commentId }),
    output: z.object({
      doubt: z
        .object({ userId: z.string(), id: z.string() })
        .optional()
        .describe("Absent if it went to other teachers, such as those of the author's batch"),
    }),
  },
  listSavedReplies: {
    summary: "The caller's saved replies",
    method: 'GET',
    path: '/api/staff/doubts/replies',
    access: 'teacher',
    input: emptyObject,
    output: z.object({ replies: z.array(savedReply) }),
  },
  saveReply: {
    summary: 'Saves a reply to use again',
    method: 'PUT',
    path: '/api/staff/doubts/replies/{id}',
    access: 'teacher',
    input: savedReply,
    output: emptyObject,
  },
  deleteSavedReply: {
    summary: 'Deletes a saved reply',
    method: 'DELETE',
    path: '/api/staff/doubts/replies/{id}',
    access: 'teacher',
    input: savedReply.pick({ id: true }),
    output: emptyObject,
  },
  listCourses: {
    summary: 'The courses whose doubts the caller answers',
    method: 'GET',
    path: '/api/staff/doubts/courses',
    access: 'teacher',
    input: emptyObject,
    output: z.object({ courses: z.array(named) }),
  },
  getRouting: {
    summary: 'Every course with the teachers who are named for it, and everyone who could be named',
    method: 'GET',
    path: '/api/staff/doubts/teachers',
    access: 'admin',
    input: emptyObject,
    output: z.object({
      courses: z.array(
        named.extend({ teacherIds: z.array(z.string()), batchNames: z.array(z.string()), revision }),
      ),
      teachers: z.array(named),
    }),
  },
  setTeachers: {
    summary: "Names who gets a course's doubts from students without a batch. With nobody, they cannot ask.",
    method: 'PUT',
    path: '/api/staff/doubts/teachers/{courseId}',
    access: 'admin',
    input: z.object({
      courseId: courseOrPractice,
      teacherIds: z.array(userId).max(MAX_COURSE_TEACHERS),
      revision,
    }),
    output: emptyObject,
  },
  getWaits: {
    summary: 'How many doubts wait, and for how long',
    method: 'GET',
    path: '/api/staff/doubts/waits',
    access: 'admin',
    input: emptyObject,
    output: z.object({
      isInUse: z.boolean().describe('A doubt has been asked'),
      medianWait: z
        .number()
        .optional()
        .describe('Milliseconds to the first answer, of the latest 50 answered'),
      queues: z
        .array(
          z.object({
            courseId: z.string(),
            courseName: z.string(),
            batchName: z.string().optional(),
            waiting: z.int(),
            oldestSince: time,
            hasTeacher: z.boolean(),
          }),
        )
        .describe('Those in which a doubt waits, the longest wait first'),
    }),
  },
});
