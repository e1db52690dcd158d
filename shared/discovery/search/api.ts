import * as z from 'zod';
import { courseId, offsetCursor } from '../../api/fields';
import { operations } from '../../api/operation';
import { language, outsideFuel } from '../../content/catalog/fields';
import { languageTag } from '../../text/language-field';
import { MAX_QUERY_LENGTH, SEARCH_KINDS } from './rules';

const q = z.string().trim().max(MAX_QUERY_LENGTH, `Use ${MAX_QUERY_LENGTH} characters at most`);

const result = z.lazy(() =>
  z.object({
    id: z.string(),
    kind: z.enum(SEARCH_KINDS),
    name: z.string(),
    path: z.string().describe('The route in the browser. With a `moment`, it ends in `#t=` and that second.'),
    paid: z.boolean(),
    outsideFuel,
    poster: z.string().optional(),
    courseName: z.string(),
    language,
    chapterName: z.string().optional(),
    moment: z
      .object({
        seconds: z.int(),
        text: z.string().describe('The sentence, or 40 words of it'),
        words: z.array(z.string()).describe('Those in the text that matched'),
      })
      .optional()
      .describe(
        'Where the lecture says what its name does not. A paid lecture has it only for a student who can open it.',
      ),
    isSpoken: z.boolean().optional().describe('The lecture says what its name does not'),
  }),
);

const searching = {
  method: 'GET',
  input: z.object({
    q,
    kind: z.enum(SEARCH_KINDS).optional(),
    courseId: courseId.optional(),
    language: languageTag.optional(),
    cursor: offsetCursor,
  }),
  output: z.object({ results: z.array(result), total: z.int(), cursor: z.string().optional() }),
} as const;

export type SearchInput = z.infer<typeof searching.input>;
export type SearchResult = z.infer<typeof result>;

export const searchApi = operations({
  search: {
    ...searching,
    summary: 'Searches published courses, their items and their captions. The best come first, 20 at a time.',
    path: '/api/public/search',
    access: 'public',
  },
  searchAsStudent: {
    ...searching,
    summary: 'The same search, which also quotes the paid lectures that the student can open',
    path: '/api/search',
    access: 'student',
  },
  suggest: {
    summary: 'Names to search for, given the first two or more characters',
    method: 'GET',
    path: '/api/public/search/suggestions',
    access: 'public',
    input: z.object({ q }),
    output: z.object({ suggestions: z.array(z.string()) }),
  },
});
