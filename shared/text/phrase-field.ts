import * as z from 'zod';
import type { Phrase } from './messages';

export const phraseField = z
  .object({ id: z.string(), values: z.record(z.string(), z.unknown()).optional(), english: z.string() })
  .describe('The same text as an ICU message with its values, for translating') as z.ZodType<Phrase, Phrase>;
