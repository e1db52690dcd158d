import * as z from 'zod';
import { isLanguage, LANGUAGE_RULE } from './content-languages';

export const languageTag = z
  .string()
  .max(12, LANGUAGE_RULE)
  .refine(isLanguage, LANGUAGE_RULE)
  .meta({ examples: ['hi'] });
