import * as z from 'zod';
import { isLanguage } from './content-languages';

export const LANGUAGE_RULE = "Write a language's code, such as hi for Hindi";

export const languageTag = z
  .string()
  .max(12, LANGUAGE_RULE)
  .refine(isLanguage, LANGUAGE_RULE)
  .meta({ examples: ['hi'] });
