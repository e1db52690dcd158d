/** Divides a paper's lines among its questions. */
import type { FileProblem } from '../../../../platform/file-problems';
import {
  beginsPassage,
  type SectionContext,
  isSectionHeading,
  isStyledHeading,
  isTitle,
  skippedLinesWarnings,
  rangeOf,
  readBetweenQuestions,
} from './between';
import { type QuestionDraft, newQuestionDraft } from './draft';
import { type ClassifiedLine, linesOf, LOOKAHEAD, type Paper } from './entries';
import { isBlank, sliceLine, trimBlankLines } from './lines';
import { addToGap, beginsNextQuestion, endsGap, newGap, type OpenQuestion } from './numbering';
import type { QuestionNumber } from './patterns';
import { splitAfterAnswer, splitUnnumbered } from './unnumbered';

/** Whether a line that is no question's number ends the open question, and belongs to those that follow. */
function isBetweenQuestions({ entries, hasAnswers }: Paper, at: number, open: OpenQuestion) {
  const line = entries[at]?.line;
  if (!line) return false;
  const expected = open.number.value + 1;
  const isComplete = open.hasOptions || open.isAnswered;
  const from = rangeOf(line)?.from;
  if (from === expected && !entries[at]?.isOption && !entries[at]?.solution) return true;
  const isHeading = isSectionHeading(line) || isStyledHeading(line);
  if (!isHeading && !beginsPassage(line)) return false;
  const next = entries
    .slice(at + 1, at + LOOKAHEAD)
    .find(({ number, answer, isOption }) => number ?? answer ?? (isHeading && isOption));
  if (!next?.number || next.number.isBracketed !== open.number.isBracketed) return false;
  const isRestart = next.number.value === 1 && isHeading && (isComplete || !hasAnswers);
  return next.number.value === expected || isRestart || (isComplete && isHeading);
}

function numberingWarning(number: number, previous: number | undefined, isNewSection: boolean) {
  if (previous === undefined || number === previous + 1 || (number === 1 && isNewSection)) return [];
  return number > previous
    ? `It follows question ${previous}. Check that no question between them is missing, or has run into another.`
    : `It follows question ${previous}, so the numbering repeats. Renumber it, or put a heading such as "Section B" where the numbers start again.`;
}

/** `hasOthers` means that tables hold further questions, so these lines may hold none. */
export function splitQuestions(paper: Paper, hasOthers: boolean) {
  const drafts: QuestionDraft[] = [];
  const warnings: FileProblem[] = [];
  let context: SectionContext = { passages: [] };
  let open: OpenQuestion | undefined;
  let gathered: ClassifiedLine[] = [];
  let [previous, title]: [number | undefined, string | undefined] = [undefined, undefined];
  let gap = newGap();
  let own: string[] = [];

  function addUnnumbered(groups: ClassifiedLine[][]) {
    for (const group of groups) {
      const start = group.findIndex(({ line }) => !isBlank(line) && !line.isHeading);
      if (start > 0)
        context = readBetweenQuestions(
          linesOf(group.slice(0, start)),
          context,
          0,
          drafts.length === 0,
        ).context;
      if (start >= 0) drafts.push(newQuestionDraft(group.slice(start), { context }));
    }
  }

  function closeNumbered(number: number) {
    // A question with a missing number is detected by a second answer, after options of its own.
    const [first = [], ...others] = splitAfterAnswer(gathered);
    drafts.push(newQuestionDraft(first, { number, context, warnings: own }));
    addUnnumbered(others);
    [open, gathered, previous] = [undefined, [], number];
  }

  /** Of the lines that no numbered question holds, those up to the last answer are questions too. */
  function takeLoose(isEnd = false) {
    const answered = gathered.findLastIndex(({ answer }) => answer) + 1;
    const isAll = isEnd && previous === undefined && !hasOthers;
    const solved = gathered.slice(answered).find(({ line }) => !isBlank(line))?.solution;
    const end = isAll || (answered > 0 && solved) ? gathered.length : answered;
    addUnnumbered(splitUnnumbered(gathered.slice(0, end)));
    const lines = linesOf(gathered.slice(end));
    [gathered, gap] = [[], newGap()];
    return trimBlankLines(lines);
  }

  function begin(entry: ClassifiedLine, number: QuestionNumber) {
    if (open) closeNumbered(open.number.value);
    const between = readBetweenQuestions(takeLoose(), context, number.value, drafts.length === 0);
    context = between.context;
    title ??= between.title;
    warnings.push(...between.warnings);
    own = [numberingWarning(number.value, previous, between.isNewSection)].flat();
    open = { number, hasOptions: false, isAnswered: false };
    gathered = [{ line: sliceLine(entry.line, number.length), isOption: false, itemCount: 1 }];
  }

  for (const [at, entry] of paper.entries.entries()) {
    const { line, number, isOption, answer, solution } = entry;
    if (open && isBetweenQuestions(paper, at, open)) closeNumbered(open.number.value);
    if (number && (open ? beginsNextQuestion(paper, at, open) : endsGap(paper, at, gap, previous))) {
      begin(entry, number);
      continue;
    }
    gathered.push(entry);
    if (!open && answer) gap = newGap(true);
    else if (!open && !isBlank(line)) addToGap(gap, line);
    else if (open && (isOption || answer || solution)) {
      open.list = undefined;
      open.hasOptions ||= isOption;
      open.isAnswered ||= !!answer || (!!solution && open.hasOptions);
    }
  }
  if (open) closeNumbered(open.number.value);
  const rest = takeLoose(true);
  warnings.push(
    ...skippedLinesWarnings(
      isTitle(rest) && previous === undefined ? [] : rest,
      'Outside the questions',
      'If it is a question, give it a number.',
    ),
  );
  // A heading at the top is the title, unless the paper goes on to have more of them.
  if (drafts.some(({ section }) => section)) for (const draft of drafts) draft.section ??= title;
  return { drafts, warnings };
}
