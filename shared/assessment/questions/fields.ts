import * as z from 'zod';
import { TEXT_FORMATS } from '../../text/formats';

export const QUESTION_ID = /^[0-9a-f]{32}$/;

export const questionId = z
  .string()
  .regex(QUESTION_ID, 'Not a question id')
  .meta({ examples: ['0123456789abcdef0123456789abcdef'] });

export const textFormat = z
  .enum(TEXT_FORMATS)
  .optional()
  .describe(
    'Absent means `plain`: literal, apart from code in backticks, TeX, pictures, tables and `**bold**`. `html` is not safe to show until it has been sanitised.',
  );

export const richText = z
  .string()
  .describe(
    'In the format that stands beside it. A picture is at `/figure/<hash>.webp`: on this site, needing no login, and named by a hash of itself that cannot be guessed.',
  );
