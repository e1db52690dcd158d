import * as z from 'zod';
import { isPhone } from '../phone';
import { emailProblem, INVALID_PHONE, normalizeEmail } from '../validation';

export const phoneNumber = z
  .string()
  .refine(isPhone, INVALID_PHONE)
  .meta({ examples: ['+919000000001'] });

/** No mail reaches the `.invalid` domain, which the pool's placeholder addresses use. */
export const emailAddress = z
  .string()
  .overwrite(normalizeEmail)
  .refine((email) => !emailProblem(email) && !email.endsWith('.invalid'), 'Please enter a valid email!')
  .meta({ examples: ['student@example.com'] });
