import * as z from 'zod';
import { contentId } from '../../content/authoring/edits';
import { languageTag } from '../../text/language-field';
import { MAX_OPTIONS } from '../grading/attempts';
import { LEVELS, QUESTION_KINDS } from '../grading/marking';
import { textFormat } from './fields';
import { MAX_KEYS, MAX_LABEL_LENGTH, MAX_MARKS, MAX_TAG_LENGTH, MAX_TAGS } from './question';
import { range } from './shown-fields';
import { MAX_SPELLINGS } from './spelling';

const MARKS_RULE = `Write a number above 0 and up to ${MAX_MARKS}`;
const YEAR_RULE = 'Write a year such as 2024';

export const label = z.string().trim().max(MAX_LABEL_LENGTH).optional();

export const year = z.int(YEAR_RULE).min(1900, YEAR_RULE).max(2099, YEAR_RULE);

export const tags = z.array(z.string().trim().max(MAX_TAG_LENGTH)).max(MAX_TAGS);

/** A question as an author writes and reads it, with its key. */
export const editedQuestion = z.object({
  kind: z.enum(QUESTION_KINDS),
  text: z.string(),
  format: textFormat,
  passage: z
    .string()
    .optional()
    .describe('Questions with the same passage are asked together. A correction to it reaches them all.'),
  passageFormat: textFormat,
  options: z
    .array(z.object({ text: z.string(), correct: z.boolean() }))
    .max(MAX_OPTIONS)
    .optional(),
  range: z.array(z.number()).length(2).optional().describe('The least and the greatest right number'),
  spellings: z
    .array(z.string())
    .max(MAX_SPELLINGS, `List at most ${MAX_SPELLINGS}`)
    .optional()
    .describe('Short answer: each is right'),
  caseSensitive: z.boolean().optional(),
  pairs: z
    .array(z.object({ left: z.string(), right: z.string() }))
    .max(MAX_OPTIONS)
    .optional()
    .describe('Matching: each item with its match'),
  spareChoices: z
    .array(z.string())
    .max(MAX_OPTIONS)
    .optional()
    .describe('Matching: those that match no item'),
  items: z.array(z.string()).max(MAX_OPTIONS).optional().describe('Ordering: in the right order'),
  alsoAccepted: z
    .array(
      z.union([
        z.object({
          options: z
            .array(
              z
                .int()
                .min(0)
                .max(MAX_OPTIONS - 1),
            )
            .max(MAX_OPTIONS),
        }),
        z.object({ range }),
      ]),
    )
    .max(MAX_KEYS - 1)
    .optional()
    .describe('Further answers, any one of which is right too. Options go by their places, from 0.'),
  marksToAll: z.boolean().optional().describe('Everyone gets its marks, and it needs no key'),
  solution: z.string().optional(),
  solutionFormat: textFormat,
  translation: z
    .object({
      language: languageTag,
      text: z.string(),
      passage: z.string().optional(),
      parts: z
        .array(z.object({ original: z.string(), text: z.string() }))
        .max(3 * MAX_OPTIONS)
        .optional()
        .describe(
          'Options, items and matches, each with the text that it translates. Any other is shown as it is.',
        ),
      solution: z.string().optional(),
    })
    .optional()
    .describe('Each text has the format of the one that it translates'),
  marks: z.number().min(0.01, MARKS_RULE).max(MAX_MARKS, MARKS_RULE).optional(),
  negativeMarks: z.number().min(0, MARKS_RULE).max(MAX_MARKS, MARKS_RULE).optional(),
  keepOrder: z.boolean().optional().describe('Its options are never shuffled'),
  section: label,
  subject: label,
  topic: label,
  difficulty: label,
  source: label,
  tags: tags.optional(),
  year: year.optional(),
  level: z.literal(LEVELS).optional(),
  chapterId: contentId.optional(),
});

export const saveAs = z
  .enum(['correction', 'new'])
  .describe(
    'A correction keeps the id, and so the statistics, cards and past attempts, and reaches every draft that uses the question. A new question leaves the old one as it is.',
  );

export type EditedQuestion = z.infer<typeof editedQuestion>;
export type SaveAs = z.infer<typeof saveAs>;
