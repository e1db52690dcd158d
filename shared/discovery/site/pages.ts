import * as z from 'zod';
import { requiredText } from '../../api/fields';
import { html, MARKDOWN } from '../../text/prose-fields';

export const MAX_EXTRA_PAGES = 30;

export const pageId = z
  .string()
  .regex(/^[\w-]{1,40}$/, 'Not a page id')
  .describe('Chosen by whoever adds the page')
  .meta({ examples: ['a1'] });

export const writtenPage = z.object({
  id: pageId,
  title: requiredText(100),
  slug: z.string().trim().max(100).optional().describe('The end of its address. By default, from the title.'),
  description: requiredText(300).optional().describe('For search engines and link previews'),
  text: requiredText(20_000).describe(MARKDOWN),
});

export const renderedPage = z.object({
  title: z.string(),
  path: z.string().describe('Its address now, which differs if it was asked for by a former slug'),
  description: z.string(),
  html,
});

export type WrittenPage = z.infer<typeof writtenPage>;
