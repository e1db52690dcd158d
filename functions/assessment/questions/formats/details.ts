/** Parses a question's metadata: everything but its texts and its answer key. */
import {
  MAX_LABEL_LENGTH,
  MAX_MARKS,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  type QuestionDetails,
} from '#shared/assessment/questions/question';
import { splitTags } from '#shared/assessment/questions/tags';
import { quoted, Unreadable } from '../../../platform/file-problems';

const DIFFICULTIES: [RegExp, string][] = [
  [/^(easy|simple|सरल|आसान)$/i, 'easy'],
  [/^(medium|moderate|average|मध्यम)$/i, 'medium'],
  [/^(hard|difficult|tough|कठिन)$/i, 'hard'],
];

const NOT_GIVEN = /^([-–—]|n\/?a|nil|none)?$/i;

export type WrittenDetails = Partial<Record<Exclude<keyof QuestionDetails, 'keepOrder'>, string>>;

/** `2`, `+4 marks`, `0,25` or `1/3`. */
function amountIn(text: string) {
  const [top = '', bottom = '1', ...rest] = text
    .replace(/\s*(marks?|m)$/i, '')
    .replace(/[−–]/, '-')
    .replace(',', '.')
    .split('/');
  return top.trim() && rest.length === 0 ? Number(top) / Number(bottom) : NaN;
}

export function readMarks(text: string) {
  // "+4/-1" is a marking scheme, not a fraction.
  const marks = /^\+|\/ ?[-−]/.test(text) && text.includes('/') ? NaN : amountIn(text);
  if (marks >= 0.01 && marks <= MAX_MARKS) return marks;
  throw new Unreadable(
    `The marks read ${quoted(text)}. Write a number above 0 and up to ${MAX_MARKS}, or leave them out.`,
  );
}

const difficultyIn = (text: string) => DIFFICULTIES.find(([pattern]) => pattern.test(text))?.[1];

function readLevel(text: string) {
  const level = Number(text.replace(/^l(evel)?/i, '').replace(',', '.'));
  if (level === 1 || level === 2) return level;
  throw new Unreadable(
    `The level reads ${quoted(text)}. Write 1 or 2, or Easy, Medium or Hard, or leave it empty.`,
  );
}

function readTags(text: string, warn: (message: string) => void) {
  const written = splitTags(text);
  const tags = written.filter((tag) => tag.length <= MAX_TAG_LENGTH).slice(0, MAX_TAGS);
  if (tags.length < written.length)
    warn(`A question has at most ${MAX_TAGS} tags of ${MAX_TAG_LENGTH} characters, so some are left out.`);
  return tags;
}

function readSource(text: string | undefined, warn: (message: string) => void) {
  if (!text || text.length <= MAX_LABEL_LENGTH) return text;
  warn(`The source is over the limit of ${MAX_LABEL_LENGTH} characters, and is left out.`);
  return undefined;
}

/** An invalid year, source, tag or negative marks value is only a warning, and the field is omitted. */
export function readDetails(written: WrittenDetails, warn: (message: string) => void): QuestionDetails {
  const given = (field: keyof WrittenDetails) => {
    const text = (written[field] ?? '').replace(/\s+/g, ' ').trim();
    return NOT_GIVEN.test(text) ? undefined : text;
  };
  const [marks, negative, level, year, difficulty] = (
    ['marks', 'negativeMarks', 'level', 'year', 'difficulty'] as const
  ).map(given);
  const negativeMarks = negative ? Math.abs(amountIn(negative)) : undefined;
  const isNegativeRead = negativeMarks !== undefined && negativeMarks <= MAX_MARKS;
  if (negative && !isNegativeRead)
    warn(
      `The negative marks read ${quoted(negative)}, and are left out. Write a number such as 1, 0.25 or 1/3.`,
    );
  const [yearDigits] = /(?<!\d)(?:19|20)\d\d(?!\d)/.exec(year?.replace(/(?<=^\d),/, '') ?? '') ?? [];
  if (year && !yearDigits) warn(`The year reads ${quoted(year)}, and is left out. Write it as 2024.`);
  const levelAsDifficulty = level && difficultyIn(level);
  return {
    marks: marks ? readMarks(marks) : undefined,
    negativeMarks: isNegativeRead ? negativeMarks : undefined,
    level: level && !levelAsDifficulty ? readLevel(level) : undefined,
    section: given('section'),
    subject: given('subject'),
    topic: given('topic'),
    source: readSource(given('source'), warn),
    tags: readTags(given('tags') ?? '', warn),
    year: yearDigits ? Number(yearDigits) : undefined,
    difficulty: difficulty ? (difficultyIn(difficulty) ?? difficulty) : levelAsDifficulty,
  };
}

/** The last part of a Moodle category's path, unless that is one of Moodle's own names. */
export function topicOfCategory(path: string) {
  const name = path
    .split(/(?<!\/)\/(?!\/)/)
    .at(-1)
    ?.replaceAll('//', '/')
    .trim();
  return !name || /^(top|\$\w+\$|default for .*)$/i.test(name) ? undefined : name;
}
