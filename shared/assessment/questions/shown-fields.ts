import * as z from 'zod';
import { MAX_OPTIONS } from '../grading/attempts';
import { QUESTION_KINDS } from '../grading/marking';
import { richText, textFormat } from './fields';
import { MAX_TYPED_LENGTH } from './spelling';

export const range = z.lazy(() => z.tuple([z.number(), z.number()]));

const options = z.lazy(() => z.array(z.object({ id: z.string(), text: richText })).optional());

/** The fields of a question that a student sees before answering. */
export const shownQuestion = () => ({
  kind: z.enum(QUESTION_KINDS),
  text: richText,
  format: textFormat,
  passage: richText
    .optional()
    .describe('To read first. The questions on one passage come one after another.'),
  passageFormat: textFormat,
  caseSensitive: z.boolean().optional().describe('Short answer: letter case matters'),
  prompts: z
    .array(richText)
    .optional()
    .describe('Matching: the items that are each given one of the options'),
  options,
  translation: z
    .lazy(() =>
      z.object({
        language: z.string(),
        text: richText,
        passage: richText.optional(),
        prompts: z.array(richText).optional(),
        options,
      }),
    )
    .optional()
    .describe('The same in another language, with the same formats, ids and order'),
});

export const answer = z.lazy(() =>
  z
    .union([
      z.array(z.string().max(40)).max(MAX_OPTIONS),
      z.number(),
      z.null(),
      z.string().max(MAX_TYPED_LENGTH),
    ])
    .describe(
      'Option ids, a number, or the words of a short answer. For ordering, the ids in order; for matching, one for each prompt, or "" to leave it. Null or no options leaves the question unanswered.',
    ),
);

/** The fields revealed to a student after they have answered a question. */
export const shownAnswer = () => ({
  correctOptions: z
    .array(z.string())
    .optional()
    .describe('For matching and ordering, in the order of a right answer'),
  spellings: z.array(z.string()).optional().describe('Short answer: each is right'),
  range: range.optional(),
  alsoAccepted: z
    .array(z.lazy(() => z.union([z.object({ options: z.array(z.string()) }), z.object({ range })])))
    .optional()
    .describe('Further answers, any one of which is right too'),
  marksToAll: z.boolean().optional().describe('Everyone gets its marks, answered or not'),
  solution: richText.optional(),
  solutionFormat: textFormat,
  translatedSolution: richText.optional(),
});
