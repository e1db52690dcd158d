/** Reads the answers and the solutions that follow a paper's questions. */
import { MAX_FILE_QUESTIONS } from '#shared/assessment/library/limits';
import { quoted, Unreadable } from '../../../../platform/file-problems';
import { leadingAnswer } from './answers';
import { isSectionHeading, skippedLinesWarnings } from './between';
import type { ClassifiedLine } from './entries';
import { cellsOf, entriesInLine, isKeyTable, type KeyEntry, keyTableReader } from './key-rows';
import { headingOf, isQuestion } from './key-start';
import { isBlank, type Line, sliceLine, trimBlankLines, plainTextOf } from './lines';
import { lookAhead } from './numbering';
import { answerOf, isBareAnswer, isDecoration, type QuestionNumber, shortText, solutionOf } from './patterns';

/** An answer and a solution for each question. */
const MAX_ENTRIES = 2 * MAX_FILE_QUESTIONS;

/** An entry that begins a line, and may go on over the next ones. */
interface OpenEntry {
  entry: KeyEntry;
  style: string;
  /** The next step number expected in the entry's solution. */
  nextStep: number;
  /** Whether the entry's lines are known to be a solution. */
  isSolution: boolean;
}

function openEntry(line: Line, { value, length, style }: QuestionNumber, isSolutions: boolean): OpenEntry {
  const rest = sliceLine(line, length);
  const [labelled, worked] = [answerOf(rest), solutionOf(rest)];
  const leading = leadingAnswer(worked ?? rest);
  const isAnswer = isBareAnswer(plainTextOf([rest])) || (!isSolutions && !worked && !isBlank(rest));
  const answer = labelled ?? (isAnswer ? { value: rest } : leading);
  const solution = labelled || isAnswer ? [] : [leading?.rest ?? worked ?? rest];
  const entry = { line: line.line, number: value, answers: answer ? [answer] : [], solution };
  return { entry, style, nextStep: 0, isSolution: isSolutions || !!worked };
}

/** In a solution, a number may also be that of a step. */
function endsEntry(entries: ClassifiedLine[], at: number, open: OpenEntry) {
  const { line, number } = entries[at] as Required<ClassifiedLine>;
  const { value, style, length } = number;
  if (!open.isSolution && open.entry.solution.length === 0) return true;
  const isStep = value === 1 || value === open.nextStep;
  const { next = Infinity } = lookAhead(entries, at);
  const isInTurn =
    value > open.entry.number && (next > value || (!isStep && value === open.entry.number + 1));
  const rest = sliceLine(line, length);
  const givesAnswer =
    !isStep || open.entry.answers.length > 0 ? (answerOf(rest) ?? leadingAnswer(rest)) : undefined;
  if (style === open.style && (isInTurn || (givesAnswer && !(value > 1 && isStep)))) return true;
  if (!isStep && value === open.entry.number + 1) return true;
  if (isStep) open.nextStep = value + 1;
  else
    open.entry.warning ??= `${quoted(shortText(line))} is taken as part of its solution. If it is another's, put it in order.`;
  return false;
}

function continueEntry(open: OpenEntry, { line, answer, solution }: ClassifiedLine) {
  const { entry } = open;
  if (answer && !isBlank(answer.value)) return void entry.answers.push(answer);
  if (isDecoration(line) || (isBlank(line) && entry.solution.length === 0)) return;
  open.isSolution ||= !!solution;
  entry.solution.push(solution ?? line);
  if (!open.isSolution)
    entry.warning ??=
      'The text after its answer in the key is taken as its solution. If it is, begin it with "Solution:".';
}

/** Reads the key that begins at `start`, up to the end of the file or to where questions begin again. */
export function readKey(entries: ClassifiedLine[], start: number, lastQuestion: number) {
  const found: KeyEntry[] = [];
  const unused: Line[] = [];
  let open: OpenEntry | undefined;
  let section: string | undefined;
  let [isSolutions, part, readRow] = [false, 0, keyTableReader()];

  function add(added: KeyEntry[]) {
    for (const entry of added) found.push(Object.assign(entry, { part, section }));
    if (found.length > MAX_ENTRIES)
      throw new Unreadable(`The key has over ${MAX_ENTRIES} entries. Split the file.`);
    open = undefined;
    return true;
  }

  /** Reads a line that is a heading, or holds nothing but whole entries. */
  function readWhole(line: Line) {
    const heading = headingOf(line);
    if (heading) {
      [isSolutions, part, readRow, section] = [heading.isSolutions, part + 1, keyTableReader(), undefined];
      return add(heading.entries);
    }
    if (open && (open.isSolution || open.entry.solution.length > 0) && !isKeyTable(line.table ?? []))
      return false;
    const rows = (line.table ?? [cellsOf(line)]).map((cells) => ({ cells, read: readRow(cells) }));
    if (!rows.some(({ read }) => read)) return false;
    for (const { cells, read } of rows) if (!read) for (const each of cells.flat()) unused.push(each);
    return add(rows.flatMap(({ read }) => read ?? []));
  }

  /** Returns whether the line is part of an entry. */
  function readLine(at: number) {
    const entry = entries[at] as ClassifiedLine;
    const { line, number } = entry;
    if (readWhole(line)) return true;
    if (number && (!open || endsEntry(entries, at, open))) {
      const opened = openEntry(line, number, isSolutions);
      add([opened.entry]);
      open = opened;
    } else if (isSectionHeading(line)) [section, open] = [shortText(line), undefined];
    else if (!open?.isSolution && entriesInLine(line).length > 0) return add(entriesInLine(line));
    else if (open) continueEntry(open, entry);
    else unused.push(line);
    return !!open;
  }

  function beginsPaper(at: number) {
    const { value = NaN, isNamed = false } = entries[at]?.number ?? {};
    const isRestart = value <= (found.at(-1)?.number ?? 0) && (isNamed || !open?.isSolution);
    return (isRestart || value > lastQuestion) && isQuestion(entries, at);
  }

  let [at, afterLast] = [start, start];
  for (; at < entries.length && !beginsPaper(at); at++) if (readLine(at)) afterLast = at + 1;
  // Lines between the key and further questions belong to those questions.
  const end = at < entries.length ? afterLast : at;
  const own = unused.filter(({ line }) => line < (entries[end]?.line.line ?? Infinity));
  for (const entry of found) entry.solution = trimBlankLines(entry.solution);
  return {
    found,
    end,
    warnings: skippedLinesWarnings(own, 'In the key', 'Write each answer after its number, as in "12. B".'),
  };
}
