import * as z from 'zod';
import { MAX_TEST_MINUTES, MAX_TEST_QUESTIONS } from '../../assessment/grading/attempts';
import { scheduledTime, testSettings } from '../../assessment/tests/settings';
import { languageTag } from '../../text/language-field';
import { MARKDOWN, writtenFaq } from '../../text/prose-fields';
import {
  MAX_ABOUT_LENGTH,
  MAX_COINS,
  MAX_DESCRIPTION_LENGTH,
  MAX_INSTRUCTORS,
  MAX_NAME_LENGTH,
  MAX_OUTCOME_LENGTH,
  MAX_OUTCOMES,
  MAX_RETAKE_DAYS,
} from './limits';

export const name = z.string().trim().min(1, 'Give it a name').max(MAX_NAME_LENGTH);

export const contentId = z
  .string()
  .regex(
    /^[a-z]{2}\d{2,3}(_\d{1,5}(_(\d{1,5}|[np]|q\d{0,4}|t\d{1,4}))?)?$/,
    'Not the id of a course, a chapter or an item',
  )
  .meta({ examples: ['cs01_3'] });

export const fingerprint = z.string().max(64).describe('Changes whenever the thing does');

const [questionCount, minutes, coins] = [MAX_TEST_QUESTIONS, MAX_TEST_MINUTES, MAX_COINS].map((max) =>
  z.int().min(1).max(max),
) as [z.ZodInt, z.ZodInt, z.ZodInt];

export const courseFields = z.object({
  name,
  description: z.string().trim().max(MAX_DESCRIPTION_LENGTH),
  status: z.enum(['complete', 'ongoing']),
  instructorIds: z.array(z.string().min(1).max(MAX_NAME_LENGTH)).max(MAX_INSTRUCTORS),
  language: languageTag,
  inFuel: z.boolean().describe('Fuel opens its paid items'),
  downloads: z.boolean().describe('Students may download its lectures'),
});

export const salesPageFields = z.object({
  about: z.string().trim().max(MAX_ABOUT_LENGTH).describe(MARKDOWN),
  outcomes: z
    .array(z.string().trim().max(MAX_OUTCOME_LENGTH, `Use ${MAX_OUTCOME_LENGTH} characters at most`))
    .max(MAX_OUTCOMES, `There can be ${MAX_OUTCOMES} at most`)
    .describe('What a student will learn'),
  sample: contentId.nullable().describe('The id of a free lecture'),
  faq: writtenFaq,
});

export const certificationFields = z.object({
  price: coins,
  retakePrice: coins,
  retakeDays: z.int().min(1).max(MAX_RETAKE_DAYS),
  questionCount,
  minutes,
  signatures: z.literal([1, 2]),
  signatory: z.string().trim().max(MAX_NAME_LENGTH),
  shuffleOptions: z.boolean(),
});

export const itemFields = z.object({
  name,
  paid: z.boolean(),
  youtube: z
    .string()
    .trim()
    .max(1000)
    .describe('Lecture: an id, or any link to one video, with or without a start time'),
  duration: z.string().trim().max(40).describe('YouTube lecture: such as 12:34'),
  chapterMarks: z
    .string()
    .max(4000)
    .describe('Lecture: a line for each, such as "4:05 Examples"')
    .meta({ examples: ['4:05 Examples'] }),
  questions: questionCount.nullable().describe('Quiz: drawn at each level. Null for all.'),
  minutes: minutes.nullable().describe('Quiz: null for two a question'),
  marking: z.enum(['negative', 'gate']).describe('Quiz: at level 2'),
  shuffleOptions: z.boolean().describe('Quiz'),
});

export const testFields = testSettings.unwrap().extend({
  name,
  paid: z.boolean(),
  opensAt: scheduledTime.nullable(),
  closesAt: scheduledTime.nullable().describe('Null for a test that stays open'),
  resultsAt: scheduledTime.nullable().describe('Null for when the last candidate has finished'),
});

const changesTo = <Shape extends z.ZodRawShape>(fields: z.ZodObject<Shape>) => ({
  set: fields.partial(),
  was: z.record(z.string(), z.unknown()).describe('What each of those fields was when it was read'),
});

const edit = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const id = contentId;

export const courseEdit = z.discriminatedUnion('type', [
  edit('addChapter', { name }),
  edit('addLectures', {
    id,
    lectures: z
      .array(z.object({ name, youtube: itemFields.shape.youtube.optional() }))
      .min(1)
      .max(200),
  }),
  edit('addQuiz', { id }),
  edit('addTest', { id, name, pattern: testSettings.unwrap().shape.pattern }),
  edit('addCertification', {}),
  edit('course', changesTo(courseFields)),
  edit('salesPage', changesTo(salesPageFields)),
  edit('certification', changesTo(certificationFields)),
  edit('chapter', { id, ...changesTo(z.object({ name })) }),
  edit('item', { id, ...changesTo(itemFields) }),
  edit('test', { id, ...changesTo(testFields) }),
  edit('setPaid', { id: id.describe("A chapter's, or the course's for every item"), paid: z.boolean() }),
  edit('move', {
    id,
    chapterId: id.optional().describe('For an item'),
    before: id.optional().describe('Absent for the last place'),
  }),
  edit('remove', {
    id: id.describe("A chapter's or an item's, or the course's for its certification"),
    stamp: fingerprint,
  }),
  edit('removePoster', { id, version: fingerprint }),
  edit('removeCaptions', { id, language: z.string().max(20), content: fingerprint }),
  edit('dropUpload', { id }),
]);

export type CourseEdit = z.infer<typeof courseEdit>;
export type ItemFields = z.infer<typeof itemFields>;
export type TestFields = z.infer<typeof testFields>;
export type CertificationFields = z.infer<typeof certificationFields>;
