import * as z from 'zod';
import { requiredText } from '../api/fields';
import { MAX_FAQ } from './prose-limits';

export const MARKDOWN = 'Markdown, without HTML or pictures';

export const html = z.string().describe('Safe to insert: all that the author wrote is escaped');

export const writtenFaq = z
  .array(
    z.object({
      question: requiredText(MAX_FAQ.question),
      answer: requiredText(MAX_FAQ.answer).describe(MARKDOWN),
    }),
  )
  .max(MAX_FAQ.entries, `There can be ${MAX_FAQ.entries} questions at most`);

export const renderedFaq = z.array(z.object({ question: z.string(), html }));

export type WrittenFaq = z.infer<typeof writtenFaq>;
export type RenderedFaq = z.infer<typeof renderedFaq>;
