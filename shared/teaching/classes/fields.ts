import * as z from 'zod';

export const classId = z
  .string()
  .regex(/^[1-9]\d{0,5}$/, 'Not a class id')
  .meta({ examples: ['1'] });
