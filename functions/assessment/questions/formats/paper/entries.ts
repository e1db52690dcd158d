import { labelOf } from './labels';
import type { Line } from './lines';
import { optionCount, optionsInTable } from './options';
import { answerOf, numberOf, type QuestionNumber, solutionOf } from './patterns';

/** How many lines of lookahead are used to resolve an ambiguous number. */
export const LOOKAHEAD = 150;

/** A line with its context-free classification. */
export interface ClassifiedLine {
  line: Line;
  number?: QuestionNumber;
  /** How many items it holds if it is part of a list, as "1. x  2. y" holds two. */
  itemCount: number;
  /** Whether the line looks like an option with a non-numeric label. */
  isOption: boolean;
  answer?: ReturnType<typeof answerOf>;
  solution?: Line;
}

export function classifyLine(line: Line): ClassifiedLine {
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

/** The lines before an answer key. */
export interface Paper {
  entries: ClassifiedLine[];
  /** Whether each answer directly follows its question. */
  hasAnswers: boolean;
  lastInKey?: number;
  /** The remaining budget of ambiguous numbers to resolve by lookahead, which is slow. */
  ambiguitiesLeft: number;
}

export const linesOf = (entries: ClassifiedLine[]) => entries.map(({ line }) => line);
