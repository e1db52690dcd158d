/** The kinds of value in a course file, in which every value is written as text. */
import * as z from 'zod';
import { MAX_NAME_LENGTH } from '#shared/content/authoring/limits';
import { toProblem } from '../../../platform/file-problems';
import { normalizeName, readPaid } from '../../authoring';

export const text = (max: number) =>
  z.string('Write it as text').trim().max(max, `The limit is ${max} characters`);
export const name = text(MAX_NAME_LENGTH).transform(normalizeName).pipe(z.string().min(1, 'It is empty'));
export const path = text(1000);
export const number = z
  .string()
  .regex(/^\d{1,7}$/, 'Write a whole number')
  .transform(Number);
export const between = (min: number, max: number) => {
  const message = `Write a number from ${min} to ${max}`;
  return z.string(message).pipe(number).pipe(z.number().min(min, message).max(max, message));
};
export const link = z
  .url({ protocol: /^https$/, error: 'Write an address that begins with https://' })
  .max(500);

export const paid = z.string().transform((value, context) => {
  try {
    return readPaid(value);
  } catch (error) {
    context.addIssue(toProblem(error).message.replace(/\.$/, ''));
    return z.NEVER;
  }
});

export const yesOrNo = z.stringbool({ error: 'Write yes or no' });

/** Keys are case-insensitive, and a key with an empty value counts as absent. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = `The settings here are ${Object.keys(shape).join(', ')}`;
  return z.preprocess(
    (value) => {
      const [first = ''] = Object.keys(shape);
      if (typeof value === 'string' && ['name', 'file'].includes(first)) return { [first]: value };
      if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
      const given = Object.entries(value).filter(([, entry]) => entry !== '' && entry !== null);
      return Object.fromEntries(given.map(([key, entry]) => [key.toLowerCase(), entry]));
    },
    z.strictObject(shape, known),
  );
}

export const list = <Entry extends z.ZodType>(entry: Entry, max: number) =>
  z.preprocess(
    (value) => (value === undefined ? [] : [value].flat()),
    z.array(entry).max(max, `The limit is ${max}`),
  );

export const position = between(1, 1000).optional();

/** A value that `read` makes of the text, or else a problem that gives this advice. */
export const typed = <Value>(read: (written: string) => Value | undefined, advice: string) =>
  z.string(advice).transform((written, context) => {
    const value = read(written);
    if (value === undefined) context.addIssue(advice);
    return value ?? z.NEVER;
  });
