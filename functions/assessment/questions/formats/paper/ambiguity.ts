/**
 * A "3." after question 2's own "1." and "2." may be a third statement or the third question. A beam search
 * follows both interpretations through the next lines, and picks the one that implies fewer author errors.
 */
import { isSectionHeading, isStyledHeading } from './between';
import { type ClassifiedLine, LOOKAHEAD, type Paper } from './entries';

const MAX_INTERPRETATIONS = 8;

/** The cost of each kind of author error. */
const [OUT_OF_ORDER_COST, ANSWER_ERROR_COST, ODDITY_COST] = [3, 2, 1];

interface Interpretation {
  /** Whether this interpretation takes the ambiguous number as a question. */
  isQuestion: boolean;
  slips: number;
  number: number;
  listNext: number;
  isAnswered: boolean;
}

const closingCost = ({ isAnswered }: Interpretation, { hasAnswers }: Paper) =>
  hasAnswers && !isAnswered ? ANSWER_ERROR_COST : 0;

/** A list of only one item is unlikely. */
const listEndCost = ({ listNext }: Interpretation) => (listNext === 2 ? ODDITY_COST : 0);

function asQuestion(reading: Interpretation, value: number, paper: Paper): Interpretation {
  const slips =
    closingCost(reading, paper) +
    listEndCost(reading) +
    (value === reading.number + 1 ? 0 : OUT_OF_ORDER_COST);
  return { ...reading, slips: reading.slips + slips, number: value, listNext: 0, isAnswered: false };
}

function asItem(reading: Interpretation, value: number, count: number): Interpretation {
  const slips = value === reading.listNext ? 0 : value === 1 ? listEndCost(reading) : OUT_OF_ORDER_COST;
  return { ...reading, slips: reading.slips + slips, listNext: value + count };
}

function nextInterpretations(
  reading: Interpretation,
  { number, isOption, answer, solution, itemCount }: ClassifiedLine,
  style: string,
  paper: Paper,
) {
  if (number?.style === style)
    return [asItem(reading, number.value, itemCount), asQuestion(reading, number.value, paper)];
  if (!number && !isOption && !answer && !solution) return [reading];
  const slips = listEndCost(reading) + (answer && reading.isAnswered ? ANSWER_ERROR_COST : 0);
  return [
    { ...reading, slips: reading.slips + slips, listNext: 0, isAnswered: reading.isAnswered || !!answer },
  ];
}

const sortByCost = (readings: Interpretation[]) => readings.toSorted((a, b) => a.slips - b.slips);

/** Whether the numbered line at `at` is a question. A tie counts as a question. */
export function resolveAmbiguousNumber(paper: Paper, at: number, isAnswered: boolean) {
  const { entries, lastInKey } = paper;
  const { number, itemCount = 1 } = entries[at] ?? {};
  if (!number || paper.ambiguitiesLeft-- <= 0) return true;
  const { value, style } = number;
  const before = { slips: 0, number: value - 1, listNext: value, isAnswered };
  let readings = [
    asQuestion({ ...before, isQuestion: true }, value, paper),
    asItem({ ...before, isQuestion: false }, value, itemCount),
  ];
  const ahead = entries.slice(at + 1, at + LOOKAHEAD);
  // After a heading the numbers may start again.
  const heading = ahead.findIndex(({ line }) => isSectionHeading(line) || isStyledHeading(line));
  for (const entry of heading < 0 ? ahead : ahead.slice(0, heading)) {
    const next = sortByCost(readings.flatMap((reading) => nextInterpretations(reading, entry, style, paper)));
    readings = next
      .filter(({ slips }) => slips <= (next[0]?.slips ?? 0) + 2 * OUT_OF_ORDER_COST)
      .slice(0, MAX_INTERPRETATIONS);
    if (readings.every(({ isQuestion }) => isQuestion === readings[0]?.isQuestion)) break;
  }
  const lastNumber = heading < 0 && at + LOOKAHEAD >= entries.length ? lastInKey : undefined;
  const total = (reading: Interpretation) =>
    reading.slips +
    closingCost(reading, paper) +
    (lastNumber && reading.number !== lastNumber ? ANSWER_ERROR_COST : 0);
  const least = Math.min(...readings.map(total));
  return readings.some((reading) => reading.isQuestion && total(reading) === least);
}
