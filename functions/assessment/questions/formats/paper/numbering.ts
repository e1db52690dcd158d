import { resolveAmbiguousNumber } from './ambiguity';
/**
 * Distinguishes question numbers from the numbers of statements, options, instructions and solution steps.
 */
import { isSectionHeading, isStyledHeading, rangeOf } from './between';
import { type ClassifiedLine, LOOKAHEAD, type Paper } from './entries';
import type { Line } from './lines';
import type { QuestionNumber } from './patterns';

/** A gap or a repeat within this range is a numbering mistake, and not a number in a sentence. */
const MAX_NUMBERING_GAP = 5;

/** The question that is being read. */
export interface OpenQuestion {
  number: QuestionNumber;
  hasOptions: boolean;
  /** Whether its answer or its solution has been seen. */
  isAnswered: boolean;
  /** The number and style that would continue a list within the question. */
  list?: { next: number; style: string };
}

/** What follows the numbered line at `at`. */
export function lookAhead(entries: ClassifiedLine[], at: number) {
  const first = entries[at]?.number;
  let [run, listNext] = [1, 0];
  let [isUnbroken, isAsked] = [true, false];
  /** The number straight after the run, with no option or answer between. */
  let adjacent: QuestionNumber | undefined;
  for (const { number, isOption, answer } of entries.slice(at + 1, at + LOOKAHEAD)) {
    const isBracketedOption = number?.isBracketed && !first?.isBracketed;
    if (isOption || answer || isBracketedOption) {
      isAsked ||= isUnbroken;
      isUnbroken = false;
      listNext = 0;
    } else if (
      number &&
      isUnbroken &&
      number.value === (first?.value ?? 0) + run &&
      number.style === first?.style
    ) {
      run++;
    } else if (number) {
      if (isUnbroken) adjacent = number;
      isUnbroken = false;
      if (number.value !== 1 && number.value !== listNext)
        return { run, isAsked, adjacent, next: number.value };
      listNext = number.value + 1;
    }
  }
  return { run, isAsked, adjacent, next: undefined };
}

/** The lines that no numbered question holds: at the top, or after a heading, a passage or an unnumbered question. */
export interface Gap {
  followsAnswer: boolean;
  hasText: boolean;
  hasInstructions: boolean;
  /** Whether the gap has a heading, or directions such as "for questions 1 to 5". */
  mayRestart: boolean;
  /** The number that would continue a list within the gap. */
  listNext: number;
}

export const newGap = (followsAnswer = false): Gap => ({
  followsAnswer,
  hasText: false,
  hasInstructions: false,
  mayRestart: false,
  listNext: 0,
});

export function addToGap(gap: Gap, line: Line) {
  gap.hasText ||= !isSectionHeading(line) && !isStyledHeading(line);
  gap.hasInstructions ||= /instruction|\bnote\b|निर्देश/i.test(line.text.slice(0, 200));
  gap.mayRestart ||= isSectionHeading(line) || isStyledHeading(line) || rangeOf(line)?.from === 1;
}

function isInstruction({ entries, hasAnswers }: Paper, at: number, gap: Gap, awaited: number) {
  const { run, adjacent } = lookAhead(entries, at);
  if (!adjacent || (adjacent.value !== 1 && adjacent.value !== awaited)) return false;
  if (adjacent.isNamed || adjacent.value > 1) return true;
  if (run > 1) return gap.hasInstructions || hasAnswers;
  // One "1." after another is an instruction and a question, unless the second begins a list.
  const offset = entries.slice(at, at + LOOKAHEAD).findIndex((each) => each.number === adjacent);
  return gap.hasInstructions && lookAhead(entries, at + offset).run === 1;
}

/** Whether a numbered line ends a gap. `previous` is the last question's number. */
export function endsGap(paper: Paper, at: number, gap: Gap, previous?: number) {
  const { line, number, itemCount } = paper.entries[at] as Required<ClassifiedLine>;
  const { value, isNamed } = number;
  const awaited = (previous ?? NaN) + 1;
  function isQuestion() {
    if (rangeOf(line)?.from === value && value !== awaited - 1 && isNamed) return false;
    if (value === awaited)
      return isNamed || value !== gap.listNext || resolveAmbiguousNumber(paper, at, true);
    if (previous !== undefined && isNamed) return true;
    if (value === gap.listNext && !(isNamed && paper.entries[at - 1]?.number?.isNamed === false))
      return false;
    if (previous !== undefined && value === 1 && !gap.mayRestart) return false;
    if (!isNamed && isInstruction(paper, at, gap, awaited)) return false;
    // The statements or the options of a question that has no number.
    const { run, isAsked, next } = lookAhead(paper.entries, at);
    const isList = (run > 1 || itemCount > 2) && isAsked && paper.hasAnswers && next !== value + run;
    const isAlone = previous === undefined && !isNamed && paper.hasAnswers && next !== value + run;
    if (isAlone && (value > 1 || (gap.followsAnswer && gap.hasText))) return false;
    return !gap.hasText || !isList;
  }
  const ends = isQuestion();
  gap.listNext = rangeOf(line) ? 0 : value + itemCount;
  return ends;
}

/** Whether a numbered line begins the next question. If it does not, `open.list` is updated. */
export function beginsNextQuestion(paper: Paper, at: number, open: OpenQuestion) {
  const { number, itemCount } = paper.entries[at] as Required<ClassifiedLine>;
  const { value, style, isNamed, isBracketed } = number;
  const isAlike = style === open.number.style;
  const isExpected = value === open.number.value + 1;
  const isComplete = open.hasOptions || open.isAnswered;
  function keepInList() {
    open.list = { next: value + itemCount, style };
    open.hasOptions ||= isBracketed || itemCount > 1;
    return false;
  }

  if (isNamed && isAlike) return true;
  if (isBracketed && !open.number.isBracketed) return keepInList();
  if (open.list?.next === value && open.list.style === style)
    return (isExpected && isAlike && resolveAmbiguousNumber(paper, at, open.isAnswered)) || keepInList();
  if (isExpected) return isAlike || isComplete || isNamed || lookAhead(paper.entries, at).isAsked;
  const { run, isAsked, adjacent } = lookAhead(paper.entries, at);
  if (value === 1) {
    const isList = run > 1 || itemCount > 1;
    const isRestart = isAsked || (adjacent?.value === 1 && open.isAnswered);
    return (isComplete && !isList && isRestart) || keepInList();
  }
  if (isAlike && Math.abs(value - open.number.value) <= MAX_NUMBERING_GAP)
    return !open.isAnswered || isAsked || !!adjacent;
  return isComplete && isAsked && run === 1;
}
