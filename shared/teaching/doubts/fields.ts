import * as z from 'zod';
import { courseId, itemId, lectureSeconds, time } from '../../api/fields';
import { questionId, textFormat } from '../../assessment/questions/fields';
import { ITEM_KINDS } from '../../content/catalog/ids';
import { DOUBT_STATUSES, MAX_DOUBT_LENGTH, MAX_PHOTOS, MAX_QUOTE_LENGTH, PRACTICE } from './rules';

export const doubtId = z
  .string()
  .regex(/^\d{15}[\da-f]{8}$/, 'Not a doubt id')
  .meta({ examples: ['001798000000000a1b2c3d4'] });

export const courseOrPractice = z.union([courseId, z.literal(PRACTICE)]);

export const doubtStatus = z.enum(DOUBT_STATUSES);

export const place = z.lazy(() =>
  z.object({
    itemId: itemId.optional().describe('Absent for a question in practice'),
    seconds: lectureSeconds.optional(),
    page: z.int().min(1).max(100_000).optional().describe('Of notes or slides'),
    questionId: questionId
      .optional()
      .describe("The library's id of a question of a quiz, a test or practice"),
  }),
);

export const quote = z.lazy(() => z.object({ text: z.string().max(MAX_QUOTE_LENGTH), format: textFormat }));

export const doubtText = z
  .string()
  .trim()
  .max(MAX_DOUBT_LENGTH, `Use ${MAX_DOUBT_LENGTH} characters at most`)
  .describe('Plain text, with TeX between dollar signs');

export const messageDraft = z.lazy(() =>
  z.object({
    draftId: z.uuid().describe("The sender's own, so that a repeated request adds nothing"),
    text: doubtText.default(''),
    photos: z
      .array(z.base64())
      .max(MAX_PHOTOS, `Add ${MAX_PHOTOS} photos at most`)
      .default([])
      .describe('JPEG files'),
  }),
);

export const photo = z.lazy(() => z.object({ path: z.string(), width: z.int(), height: z.int() }));

/** A place, in words. */
export const where = z.lazy(() =>
  z.object({
    kind: z
      .enum([...ITEM_KINDS, PRACTICE])
      .optional()
      .describe('Absent if the item has been removed'),
    name: z.string(),
    courseName: z.string().optional(),
    path: z.string().optional(),
  }),
);

export const doubtSummary = z.lazy(() =>
  z.object({
    id: z.string(),
    text: z.string().describe('Its first message, which is empty if that was only a photo'),
    place,
    where,
    status: doubtStatus,
    isSolved: z.boolean().describe('The student closed it'),
    askedAt: time,
    since: time.describe('When it took its status'),
  }),
);

export const doubtThread = z.lazy(() =>
  doubtSummary.unwrap().extend({
    messages: z.array(
      z.lazy(() =>
        z.object({
          from: z.enum(['student', 'teacher']),
          name: z.string().optional().describe("The teacher's"),
          text: z.string(),
          photos: z.array(photo).describe('They open with the cookies of this reply'),
          sentAt: time,
        }),
      ),
    ),
  }),
);

export const publishedAnswer = z.lazy(() =>
  z.object({
    id: z.string(),
    place,
    where,
    question: z.string(),
    answer: z.string(),
    teacherName: z.string().optional(),
    photos: z.array(photo.unwrap().extend({ from: z.enum(['student', 'teacher']) })),
    publishedAt: time,
  }),
);

export type Place = z.infer<typeof place>;
export type Quote = z.infer<typeof quote>;
export type MessageDraft = z.infer<typeof messageDraft>;
export type Photo = z.infer<typeof photo>;
export type Where = z.infer<typeof where>;
export type DoubtSummary = z.infer<typeof doubtSummary>;
export type DoubtThread = z.infer<typeof doubtThread>;
export type PublishedAnswer = z.infer<typeof publishedAnswer>;
