import { isMap, isNode, isScalar } from 'yaml';
import * as z from 'zod';
import { plainErrorMessage } from '#shared/api/plain-errors';
import { MAX_TEST_MINUTES, MAX_TEST_QUESTIONS } from '#shared/assessment/grading/attempts';
import {
  MAX_CHAPTER_TESTS,
  MAX_CHAPTERS,
  MAX_COINS,
  MAX_DESCRIPTION_LENGTH,
  MAX_INSTRUCTORS,
  MAX_RETAKE_DAYS,
} from '#shared/content/authoring/limits';
import { COURSE_ID } from '#shared/content/catalog/ids';
import { LANGUAGE_RULE } from '#shared/text/language-field';
import { readLanguage } from '#shared/text/read-language';
import { decodeText, type FileProblem, quoted, toProblem } from '../../../platform/file-problems';
import { SALE_FIELDS } from './sale-fields';
import { SALES_PAGE_FIELDS } from './sales-page-fields';
import {
  between,
  fields,
  link,
  list,
  name,
  number,
  paid,
  path,
  position,
  text,
  yesOrNo,
} from './setting-fields';
import { testEntry } from './test-entry';
import { readYaml } from './yaml';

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
  tests: list(testEntry, MAX_CHAPTER_TESTS).default([]),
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
  subscription: yesOrNo.default(true),
  downloads: yesOrNo.default(true),
  language: text(50).transform(readLanguage).pipe(z.string(LANGUAGE_RULE)).optional(),
  ...SALE_FIELDS,
  ...SALES_PAGE_FIELDS,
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
