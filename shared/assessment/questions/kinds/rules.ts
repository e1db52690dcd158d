import type { TextFormat } from '../../../text/formats';
import type { QuestionKind } from '../../grading/marking';
import type { ClientAnswerKey, StoredAnswerKey } from '../keys';

/** An answer that names its options by `Id`. Null leaves the question unanswered. */
export type AnswerBy<Id> = Id[] | number | string | null;

/** An answer as it is stored, with each option as its index in `optionsOf`, and -1 for a prompt that was left. */
export type StoredAnswer = AnswerBy<number>;

export interface Pair {
  left: string;
  right: string;
}

/** The same question in another language. Each text has the format of the one that it translates. */
export interface Translation {
  language: string;
  text: string;
  passage?: string;
  /** Options, items and matches. Each names its original by its text, so no change of order can misplace it. */
  parts?: { original: string; text: string }[];
  solution?: string;
}

/** A question of any kind, stored or still being edited. */
export interface QuestionContent extends StoredAnswerKey {
  kind: QuestionKind;
  text: string;
  format?: TextFormat;
  passage?: string;
  passageFormat?: TextFormat;
  options?: readonly { text: string; correct: boolean }[];
  spellings?: string[];
  caseSensitive?: boolean;
  pairs?: Pair[];
  spareChoices?: string[];
  items?: string[];
  keepOrder?: boolean;
  solution?: string;
  solutionFormat?: TextFormat;
  translation?: Translation;
}

/** What the server and the browser both know of one kind of question. */
export interface KindRules {
  /** What a student gives: some of the options, options in an order that matters, a number, or typed words. */
  answerForm: 'set' | 'sequence' | 'number' | 'text';
  /** The texts that a student chooses from. Stored answers hold indexes into this list. */
  optionsOf: (question: QuestionContent) => string[];
  /** The texts that a student gives an option each. */
  promptsOf?: (question: QuestionContent) => string[];
  isShuffled: (question: QuestionContent, settings: { shuffleOptions?: boolean }) => boolean;
  /** The texts that are shown under the question's own, each with its name in messages. */
  partsOf: (question: QuestionContent) => { text: string; name: string }[];
  mapParts: (question: QuestionContent, change: (text: string) => string) => Partial<QuestionContent>;
  keyOf: <Id>(question: QuestionContent, idOf: (index: number) => Id) => ClientAnswerKey<Id>;
  isRight: <Id>(key: ClientAnswerKey<Id>, answer: NonNullable<AnswerBy<Id>>) => boolean;
  /** Each right answer in short, such as `A, C`. */
  keyTexts: <Id>(key: ClientAnswerKey<Id>, letterOf: (id: Id) => string) => string[];
  /** An answer in words, in the question's format. */
  describeAnswer: (question: QuestionContent, answer: NonNullable<StoredAnswer>) => string;
  /** The wrong parts of a wrong answer, if it has parts that are worth counting separately. */
  mistakesIn?: (question: QuestionContent, answer: NonNullable<StoredAnswer>) => string[];
}

export const listIn = <Id>(answer: AnswerBy<Id> | undefined) => (Array.isArray(answer) ? answer : []);

export function isInKeyOrder<Id>({ correctOptions = [] }: ClientAnswerKey<Id>, answer: AnswerBy<Id>) {
  const given = listIn(answer);
  return given.length === correctOptions.length && given.every((id, at) => id === correctOptions[at]);
}

export const WITHOUT_OPTIONS = {
  optionsOf: () => [],
  isShuffled: () => false,
  partsOf: () => [],
  mapParts: () => ({}),
} satisfies Partial<KindRules>;
