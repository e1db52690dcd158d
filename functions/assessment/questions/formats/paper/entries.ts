import { labelOf } from './labels';
import type { Line } from './lines';
import { optionCount, optionsInTable } from './options';
import { answerOf, numberOf, type QuestionNumber, solutionOf } from './patterns';

/** How many lines ahead a doubt is settled by. */
export const LOOKAHEAD = 150;

/** A line with what it looks like. */
export interface Entry {
  line: Line;
  number?: QuestionNumber;
  /** How many items it holds if it is part of a list, as "1. x  2. y" holds two. */
  itemCount: number;
  /** It looks like an option that is not numbered. */
  isOption: boolean;
  answer?: ReturnType<typeof answerOf>;
  solution?: Line;
}

export function toEntry(line: Line): Entry {
  const [label, number] = [labelOf(line), numberOf(line)];
  return {
    line,
    number,
    itemCount: (number && optionCount(line)) || 1,
    isOption: line.table ? !!optionsInTable(line) : !!label && label.alphabet !== 'number',
    answer: answerOf(line),
    solution: solutionOf(line),
  };
}

/** The lines before a key. */
export interface Paper {
  entries: Entry[];
  /** Its answers follow their questions. */
  hasAnswers: boolean;
  lastInKey?: number;
  /** How many more numbers may be settled by looking ahead, which is slow. */
  doubtsLeft: number;
}

export const linesOf = (entries: Entry[]) => entries.map(({ line }) => line);
