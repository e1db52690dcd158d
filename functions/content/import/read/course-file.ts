import { isMap, isNode, isScalar } from 'yaml';
import * as z from 'zod';
import { plainErrorMessage } from '#shared/api/plain-errors';
import { MAX_TEST_MINUTES, MAX_TEST_QUESTIONS } from '#shared/assessment/grading/attempts';
import {
  MAX_CHAPTERS,
  MAX_COINS,
  MAX_DESCRIPTION_LENGTH,
  MAX_INSTRUCTORS,
  MAX_NAME_LENGTH,
  MAX_RETAKE_DAYS,
} from '#shared/content/authoring/limits';
import { COURSE_ID } from '#shared/content/catalog/ids';
import { decodeText, type FileProblem, quoted, toProblem } from '../../../platform/file-problems';
import { readPaid, normalizeName } from '../../authoring';
import { readYaml } from './yaml';

const text = (max: number) => z.string('Write it as text').trim().max(max, `The limit is ${max} characters`);
const name = text(MAX_NAME_LENGTH).transform(normalizeName).pipe(z.string().min(1, 'It is empty'));
const path = text(1000);
const number = z
  .string()
  .regex(/^\d{1,6}$/, 'Write a whole number')
  .transform(Number);
const between = (min: number, max: number) => {
  const message = `Write a number from ${min} to ${max}`;
  return z.string(message).pipe(number).pipe(z.number().min(min, message).max(max, message));
};
const link = z.url({ protocol: /^https$/, error: 'Write an address that begins with https://' }).max(500);

const paid = z.string().transform((value, context) => {
  try {
    return readPaid(value);
  } catch (error) {
    context.addIssue(toProblem(error).message.replace(/\.$/, ''));
    return z.NEVER;
  }
});

const yesOrNo = z.stringbool({ error: 'Write yes or no' });

/** Keys are case-insensitive, and a key with an empty value counts as absent. */
function fields<Shape extends z.ZodRawShape>(shape: Shape) {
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

const list = <Entry extends z.ZodType>(entry: Entry, max: number) =>
  z.preprocess(
    (value) => (value === undefined ? [] : [value].flat()),
    z.array(entry).max(max, `The limit is ${max}`),
  );

const instructor = fields({
  name,
  id: name.optional(),
  photo: path.optional(),
  quote: text(300).optional(),
  location: name.optional(),
  priority: number.optional(),
  links: fields({
    facebook: link.optional(),
    twitter: link.optional(),
    instagram: link.optional(),
    email: z.email('Write an e-mail address').optional(),
  }).optional(),
});

const [questions, minutes, coins] = [
  between(1, MAX_TEST_QUESTIONS),
  between(1, MAX_TEST_MINUTES),
  between(1, MAX_COINS),
];
const position = between(1, 1000).optional();

const pdf = fields({ file: path, paid: paid.optional(), position });

const quiz = fields({
  file: path,
  name: name.optional(),
  paid: paid.optional(),
  position,
  questions: questions.optional(),
  minutes: minutes.optional(),
  marking: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['negative', 'gate'], 'Write negative or gate'))
    .default('negative'),
  shuffle_options: yesOrNo.optional(),
});

export type QuizEntry = z.infer<typeof quiz>;

const certification = fields({
  file: path,
  price: coins,
  retake_price: coins.optional(),
  retake_days: between(1, MAX_RETAKE_DAYS).default(30),
  questions,
  minutes: minutes.optional(),
  signatures: between(1, 2).default(1),
  signatory: name.optional(),
  shuffle_options: yesOrNo.optional(),
});

const chapter = fields({
  name,
  paid: paid.optional(),
  position,
  notes: pdf.optional(),
  slides: pdf.optional(),
  quiz: quiz.optional(),
});

const courseFile = fields({
  id: z.string().regex(COURSE_ID, 'Write a course id such as cs01').optional(),
  name: name.optional(),
  stream: name.optional(),
  description: text(MAX_DESCRIPTION_LENGTH).default(''),
  status: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['complete', 'ongoing'], 'Write complete or ongoing'))
    .default('complete'),
  order: number.optional(),
  poster: path.optional(),
  lectures: path.optional(),
  instructors: list(instructor, MAX_INSTRUCTORS).default([]),
  chapters: list(chapter, MAX_CHAPTERS).default([]),
  certification: certification.optional(),
});

type KeyPath = PropertyKey[];

export type CourseFile = z.infer<typeof courseFile> & { lineOf: (...keys: KeyPath) => number };

interface CourseFileRead {
  course?: CourseFile;
  problems: FileProblem[];
}

function readSettings({ document, content, lineAt }: ReturnType<typeof readYaml>): CourseFileRead {
  function lineOf(...keys: KeyPath): number {
    if (keys.length === 0) return 1;
    const parent = document.getIn(keys.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === keys.at(-1))?.key
      : document.getIn(keys, true);
    return isNode(node) ? lineAt(node.range?.[0]) : lineOf(...keys.slice(0, -1));
  }

  const parsed = courseFile.safeParse(content, { error: plainErrorMessage });
  if (parsed.success) return { course: { ...parsed.data, lineOf }, problems: [] };
  const problems = parsed.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          line: lineOf(...issue.path, key),
          message: `${quoted(key)} is not a setting. ${issue.message}.`,
        }))
      : {
          line: lineOf(...issue.path),
          message: `${issue.path.findLast((key) => typeof key === 'string') ?? 'The file'}: ${issue.message}.`,
        },
  );
  return { problems };
}

export function readCourseFile(bytes: Uint8Array): CourseFileRead {
  try {
    return readSettings(readYaml(decodeText(bytes)));
  } catch (error) {
    return { problems: [toProblem(error)] };
  }
}
