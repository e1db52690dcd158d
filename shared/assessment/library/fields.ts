import * as z from 'zod';
import { QUESTION_KINDS } from '../grading/marking';
import { label } from '../questions/edited-question';
import { questionId, textFormat } from '../questions/fields';
import { MAX_QUESTIONS_AT_ONCE } from './limits';

export const questionIds = z.array(questionId).min(1).max(MAX_QUESTIONS_AT_ONCE);

/** A query's empty field arrives as 0, which filters nothing. */
const year = z.coerce.number().int().min(0).max(2099).optional();

export const libraryFilter = z.object({
  q: z
    .string()
    .max(200)
    .optional()
    .describe("Words that the question or its options all hold, or a question's id"),
  subject: label,
  topic: label,
  difficulty: label,
  source: label,
  tag: label,
  year,
  fromYear: year,
  toYear: year,
  kind: z.enum(QUESTION_KINDS).optional(),
  show: z.enum(['exam-only', 'not-exam-only', 'used', 'unused', 'no-topic', 'suspect-key']).optional(),
});

const excerpt = z.object({ text: z.string(), format: textFormat });

export const nearMatch = z
  .object({
    id: z.string().describe('The stored question'),
    line: z.int(),
    stored: excerpt,
    written: excerpt,
    isLikely: z.boolean().describe('The two have the same numbers, so this is probably a correction'),
  })
  .describe('A row without an id that reads nearly as a stored question does');

export type LibraryFilter = z.infer<typeof libraryFilter>;
export type NearMatch = z.infer<typeof nearMatch>;
