import type { TextFormat } from '../../text/formats';
import type { Level } from '../grading/marking';
import { letterAt } from './keys';

export const MAX_MARKS = 100;
/** Of a numeric key, either side of zero. The table holds numbers up to about 1e126. */
export const MAX_MAGNITUDE = 1e100;
export const MAX_KEYS = 10;
export const MAX_LABEL_LENGTH = 200;

/** What a question is filed under. */
export const QUESTION_LABELS = ['section', 'subject', 'topic', 'difficulty'] as const;

export type StoredKey = { options: number[] } | { range: [number, number] };

export interface QuestionDetails extends Partial<Record<(typeof QUESTION_LABELS)[number], string>> {
  marks?: number;
  /** What a wrong answer loses. */
  negativeMarks?: number;
  year?: number;
  /** Absent if it serves both levels. */
  level?: Level;
  /** Its options are never shuffled. */
  keepOrder?: boolean;
}

interface QuestionBase extends QuestionDetails {
  text: string;
  /** Of the text and the options. */
  format?: TextFormat;
  alsoAccepted?: StoredKey[];
  marksToAll?: boolean;
  solution?: string;
  solutionFormat?: TextFormat;
  /** The chapter that teaches it. */
  chapterId?: string;
}

interface WithOptions<Kind> extends QuestionBase {
  kind: Kind;
  options: { text: string; correct: boolean }[];
  range?: never;
}

interface NumericQuestion extends QuestionBase {
  kind: 'numeric';
  /** Absent only with `marksToAll`. */
  range?: [number, number];
  options?: never;
}

export type ChoiceQuestion = WithOptions<'single'> | WithOptions<'multiple'>;

export type Question = ChoiceQuestion | NumericQuestion;

/** Each kind of question without these fields. `Omit` would merge the kinds into one. */
export type QuestionWithout<Field extends keyof Question, Each = Question> = Each extends unknown
  ? Omit<Each, Field>
  : never;

/** Each of a question's texts, with its format and what a message calls it. */
export const textsOf = ({
  text,
  format,
  options = [],
  solution,
  solutionFormat,
}: Pick<Question, 'text' | 'format' | 'options' | 'solution' | 'solutionFormat'>) => [
  { text, format, name: 'the question' },
  ...options.map((option, at) => ({ text: option.text, format, name: `option ${letterAt(at)}` })),
  ...(solution ? [{ text: solution, format: solutionFormat, name: 'the solution' }] : []),
];

export function withTexts<Changed extends Question>(
  question: Changed,
  change: (text: string, format?: TextFormat) => string,
): Changed {
  const { text, format, options, solution, solutionFormat } = question;
  return {
    ...question,
    text: change(text, format),
    options: options?.map((option) => ({ ...option, text: change(option.text, format) })),
    solution: solution && change(solution, solutionFormat),
  };
}
