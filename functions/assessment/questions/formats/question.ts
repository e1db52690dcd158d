import { MAX_OPTIONS } from '#shared/assessment/grading/attempts';
import type { AnswerKey } from '#shared/assessment/grading/marking';
import { keyByIndex, acceptedKeys } from '#shared/assessment/questions/keys';
import {
  type ChoiceQuestion,
  MAX_KEYS,
  MAX_LABEL_LENGTH,
  MAX_MAGNITUDE,
  type Question,
  QUESTION_LABELS,
  type QuestionWithout,
  questionTexts,
} from '#shared/assessment/questions/question';
import { byKind } from '#shared/by-kind';
import { isWholeHtml } from '#shared/text/formats';
import { type FileProblem, quoted, Unreadable } from '../../../platform/file-problems';
import type { LibraryColumns } from './parsed';

/** Includes the options and the solution. A hundred questions must fit in one response. */
export const MAX_QUESTION_LENGTH = 10_000;

export const TOO_LONG = `With its options and solution, the question is over the limit of ${MAX_QUESTION_LENGTH} characters.`;

export const LETTERS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j'] as const;

/** A question as written in its file. Its pictures are still paths, and its chapter is a name. */
export type WrittenQuestion = QuestionWithout<'chapterId'> &
  LibraryColumns & {
    line: number;
    name?: string;
    chapter?: string;
  };

export interface QuestionsRead {
  questions: WrittenQuestion[];
  problems: FileProblem[];
  warnings: FileProblem[];
  pictures: Map<string, Uint8Array>;
  stated: Set<string>;
}

function checkOptions(options: ChoiceQuestion['options']) {
  if (options.length < 2 || options.length > MAX_OPTIONS) {
    throw new Unreadable(`A question has 2 to ${MAX_OPTIONS} options, and this one has ${options.length}.`);
  }
  if (options.some(({ text }) => !text))
    throw new Unreadable('An option is empty. Fill it in, or remove it.');
  const twice = options.find(({ text }, index) => options.findIndex((other) => other.text === text) < index);
  if (twice) throw new Unreadable(`Two options read ${quoted(twice.text)}. Change or remove one.`);
}

function checkRange([least, greatest]: readonly [number, number]) {
  const isHeld = (end: number) =>
    Math.abs(end) <= MAX_MAGNITUDE && (end === 0 || Math.abs(end) >= 1 / MAX_MAGNITUDE);
  if (!isHeld(least) || !isHeld(greatest))
    throw new Unreadable('The answer is too large or too small a number. Ask for it in another unit.');
  if (least > greatest)
    throw new Unreadable(`The range runs backwards. Write it as ${greatest} to ${least}.`);
}

function checkNumericKey(key: AnswerKey<number>) {
  if (!('range' in key)) throw new Unreadable('Give the right answer as a number.');
  checkRange(key.range);
}

function checkChoiceKey(key: AnswerKey<number>, { kind, options }: ChoiceQuestion) {
  if ('range' in key) throw new Unreadable('Give the right answer as options.');
  if (key.options.length === 0) throw new Unreadable('No option is marked as the right one.');
  if (new Set(key.options.filter((place) => options[place])).size < key.options.length)
    throw new Unreadable('An accepted answer names an option twice, or one that the question does not have.');
  if (kind === 'single' && key.options.length > 1)
    throw new Unreadable(
      'A single-choice question has one right option. Give any other as an answer that is also accepted.',
    );
}

/** Validates a question from any source, and drops fields that have their default value. */
export function validateQuestion<Read extends Question>(question: Read): Read {
  const { text, format, options, solution, solutionFormat, alsoAccepted, marksToAll, keepOrder } = question;
  if (!text) throw new Unreadable('The question has no text.');
  if (questionTexts(question).reduce((sum, each) => sum + each.text.length, 0) > MAX_QUESTION_LENGTH)
    throw new Unreadable(TOO_LONG);
  if (options) checkOptions(options);
  const keys = acceptedKeys(keyByIndex(question));
  if (keys.length > MAX_KEYS)
    throw new Unreadable(`A question accepts at most ${MAX_KEYS} different answers.`);
  for (const key of keys) {
    byKind(question as Question, {
      single: (single) => checkChoiceKey(key, single),
      multiple: (multiple) => checkChoiceKey(key, multiple),
      numeric: () => checkNumericKey(key),
    });
  }
  const long = QUESTION_LABELS.find((label) => (question[label]?.length ?? 0) > MAX_LABEL_LENGTH);
  if (long) throw new Unreadable(`The ${long} is over the limit of ${MAX_LABEL_LENGTH} characters.`);
  return {
    ...question,
    // Stored without a format, a text that is entirely HTML would be rendered as HTML.
    format: (format ?? 'plain') === 'plain' ? (isWholeHtml(text) ? 'plain' : undefined) : format,
    solution: solution || undefined,
    solutionFormat: solution && solutionFormat !== 'plain' ? solutionFormat : undefined,
    alsoAccepted: alsoAccepted?.length ? alsoAccepted : undefined,
    tags: question.tags?.length ? question.tags : undefined,
    marksToAll: marksToAll || undefined,
    keepOrder: (options && keepOrder) || undefined,
  };
}
