import type { TextFormat } from '../../text/formats';
import type { Level, QuestionKind } from '../grading/marking';
import { rulesOf } from './kinds';
import type { Pair, QuestionContent, Translation } from './kinds/rules';

export const MAX_MARKS = 100;
/** The largest absolute value of a numeric key. DynamoDB holds numbers up to about 1e126. */
export const MAX_MAGNITUDE = 1e100;
/** Includes the passage, the options, the solution and the translation. A hundred questions must fit in one response. */
export const MAX_QUESTION_LENGTH = 10_000;
export const MAX_KEYS = 10;
export const MAX_LABEL_LENGTH = 200;
export const MAX_TAGS = 20;
export const MAX_TAG_LENGTH = 50;

/** The fields that categorise a question. */
export const QUESTION_LABELS = ['section', 'subject', 'topic', 'difficulty', 'source'] as const;

export type StoredKey = { options: number[] } | { range: [number, number] };

export interface QuestionDetails extends Partial<Record<(typeof QUESTION_LABELS)[number], string>> {
  marks?: number;
  /** What a wrong answer loses. */
  negativeMarks?: number;
  year?: number;
  tags?: string[];
  /** Absent if the question is used at both levels. */
  level?: Level;
  /** Its options are never shuffled. */
  keepOrder?: boolean;
}

interface QuestionBase extends QuestionDetails {
  text: string;
  /** The format of the text and the options. */
  format?: TextFormat;
  /** Shown above the text. Questions with the same passage are a group, and are asked together. */
  passage?: string;
  passageFormat?: TextFormat;
  alsoAccepted?: StoredKey[];
  marksToAll?: boolean;
  solution?: string;
  solutionFormat?: TextFormat;
  translation?: Translation;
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

interface WithoutChoiceKey extends QuestionBase {
  options?: never;
  range?: never;
  alsoAccepted?: never;
}

interface ShortQuestion extends WithoutChoiceKey {
  kind: 'short';
  /** Absent only with `marksToAll`. */
  spellings?: string[];
  caseSensitive?: boolean;
}

interface MatchingQuestion extends WithoutChoiceKey {
  kind: 'matching';
  pairs: Pair[];
  spareChoices?: string[];
}

interface OrderingQuestion extends WithoutChoiceKey {
  kind: 'ordering';
  /** In the right order. */
  items: string[];
}

export type ChoiceQuestion = WithOptions<'single'> | WithOptions<'multiple'>;

export type Question = ChoiceQuestion | NumericQuestion | ShortQuestion | MatchingQuestion | OrderingQuestion;

export type QuestionOfKind<Kind extends QuestionKind> = Extract<Question, { kind: Kind }>;

/** A question as an assessment lists it: one version of a library question, with its level and marks there. */
export type AssessmentQuestion = Question & {
  /** The library question's permanent id. */
  id: string;
  /** Set by a regrade. The question then counts neither for nor against anyone. */
  dropped?: true;
};

/** A distributive `Omit`. The built-in one would merge the kinds of question into a single type. */
export type QuestionWithout<Field extends keyof Question, Each = Question> = Each extends unknown
  ? Omit<Each, Field>
  : never;

function originalTexts(question: QuestionContent) {
  const { text, format, passage, passageFormat, solution, solutionFormat } = question;
  const parts = rulesOf(question).partsOf(question);
  return [
    ...(passage ? [{ text: passage, format: passageFormat, name: 'the passage' }] : []),
    { text, format, name: 'the question' },
    ...parts.map((part) => ({ ...part, format })),
    ...(solution ? [{ text: solution, format: solutionFormat, name: 'the solution' }] : []),
  ];
}

function translatedTexts(question: QuestionContent) {
  const { translation, format, passageFormat, solutionFormat } = question;
  if (!translation) return [];
  const { text, passage = '', solution = '', parts = [] } = translation;
  const named = rulesOf(question).partsOf(question);
  const nameOf = (original: string) => named.find((part) => part.text === original)?.name ?? 'an option';
  return [
    { text: passage, format: passageFormat, name: 'the passage' },
    { text, format, name: 'the question' },
    ...parts.map((part) => ({ text: part.text, format, name: nameOf(part.original) })),
    { text: solution, format: solutionFormat, name: 'the solution' },
  ].flatMap((each) => (each.text ? { ...each, name: `${each.name} (translated)` } : []));
}

/** Each of a question's texts, with its format and its name in messages. */
export const questionTexts = (question: QuestionContent) => [
  ...originalTexts(question),
  ...translatedTexts(question),
];

export const withoutSolution = <Whole extends QuestionContent>(question: Whole): Whole => ({
  ...question,
  solution: undefined,
  solutionFormat: undefined,
  translation: question.translation && { ...question.translation, solution: undefined },
});

export const questionLength = (question: QuestionContent) =>
  questionTexts(question).reduce((sum, { text }) => sum + text.length, 0);

export function mapQuestionTexts<Changed extends Question>(
  question: Changed,
  change: (text: string, format?: TextFormat) => string,
): Changed {
  const { text, format, passage, passageFormat, solution, solutionFormat, translation } = question;
  return {
    ...question,
    ...(passage && { passage: change(passage, passageFormat) }),
    text: change(text, format),
    ...rulesOf(question).mapParts(question, (part) => change(part, format)),
    solution: solution && change(solution, solutionFormat),
    ...(translation && {
      translation: {
        language: translation.language,
        text: change(translation.text, format),
        passage: translation.passage && change(translation.passage, passageFormat),
        parts: translation.parts?.map((part) => ({
          original: change(part.original, format),
          text: change(part.text, format),
        })),
        solution: translation.solution && change(translation.solution, solutionFormat),
      },
    }),
  };
}
