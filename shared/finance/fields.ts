import * as z from 'zod';
import { MAX_NOTE_LENGTH } from './rules';

export const day = z
  .string()
  .regex(/^20\d\d-/, 'Use YYYY-MM-DD')
  .refine((text) => z.iso.date().safeParse(text).success, 'Use YYYY-MM-DD')
  .meta({ examples: ['2020-01-15'], description: 'A day in India' });

export const month = z
  .string()
  .regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'Use YYYY-MM')
  .meta({ examples: ['2020-01'], description: 'A month in India' });

export const reason = z
  .string()
  .trim()
  .min(1, 'Say why')
  .max(MAX_NOTE_LENGTH)
  .describe('Why, for the audit log');
