/** One question of a paper, with its lines sorted into its parts. */
import { quoted } from '../../../../platform/file-problems';
import type { WrittenDetails } from '../details';
import type { SectionContext } from './between';
import { type ClassifiedLine, linesOf } from './entries';
import { parseIssuesIn, isBlank, type Line, sliceLine, trimBlankLines, plainTextOf } from './lines';
import type { QuestionParts } from './options';
import { isBareAnswer, isDecoration, shortText } from './patterns';

export interface Answer {
  value: Line;
  /** As in "Ans:-5". */
  hasUnclearDash?: boolean;
}

export interface QuestionDraft {
  line: number;
  number?: number;
  section?: string;
  passages: SectionContext['passages'];
  /** The stem and options. A table of questions has them separated already. */
  body: Line[] | QuestionParts;
  /** Answers from after the question, from an answer key, and from a list of solutions. They must agree. */
  answers: Answer[];
  solution: Line[];
  details: WrittenDetails;
  warnings: string[];
  problem?: string;
}

const DETAIL = /^(marks?|negative marks?|topic|subject|difficulty|level|year) ?: ?(.{1,100})$/i;
const AMOUNT = String.raw`\d{1,3}(?:\.\d\d?)?`;
const MARKS = String.raw`[[(](?:\+?(${AMOUNT}) ?(?:marks?|अंक)|marks? ?:? ?(${AMOUNT}))[\])]|\[\+(${AMOUNT}) ?[,/] ?[-−–](${AMOUNT}) ?(?:marks)?\]`;
const MARKS_AT_START = new RegExp(`^(?:${MARKS})\\s*`, 'i');
const MARKS_AT_END = new RegExp(`(?:${MARKS})$`, 'i');

export const isDetail = (line: Line) => DETAIL.test(shortText(line));

function takeDetail(line: Line, details: WrittenDetails) {
  const [, name = '', value] = DETAIL.exec(shortText(line)) ?? [];
  const field = name
    .toLowerCase()
    .replace(/^negative.*/, 'negativeMarks')
    .replace(/^mark$/, 'marks');
  if (value) details[field as keyof WrittenDetails] = value;
  return !!value;
}

const marksIn = ({ text, isFenced }: Line) => {
  const end = text.trimEnd().length;
  const start = Math.max(end - 30, 0);
  const [first, last] = isFenced
    ? []
    : [MARKS_AT_START.exec(text), MARKS_AT_END.exec(text.slice(start, end).replaceAll('\u00a0', ' '))];
  if (first) return { found: first, from: first[0].length, to: text.length };
  return last && { found: last, from: 0, to: text.slice(0, start + last.index).trimEnd().length };
};

/** Takes `[2 marks]` off its line. Where there are several, they are the marks of parts, and stay. */
function withoutMarks(lines: Line[], details: WrittenDetails) {
  const [only, second] = lines.filter(marksIn);
  const marks = only && !second && marksIn(only);
  if (!marks) return lines;
  const [, before, after, plus, minus] = marks.found;
  Object.assign(details, { marks: before ?? after ?? plus }, minus && { negativeMarks: minus });
  const rest = sliceLine(only, marks.from, marks.to);
  return lines.flatMap((line) => (line !== only ? line : isBlank(rest) ? [] : rest));
}

function withoutDecorations(lines: Line[]) {
  // A row of underscores or stars straight after a question's text is part of it.
  const end = lines.findLastIndex(
    (line, at) =>
      !isBlank(line) &&
      !(isDecoration(line) && (at === 0 || isBlank(lines[at - 1]) || /[-=a-z]/i.test(line.text))),
  );
  return trimBlankLines(lines.slice(0, end + 1));
}

/** A solution refers to its own question, while directions refer to several. */
const DIRECTIONS =
  /\b(?:(?:following|next|given|these) (?:\w+ )?questions|questions (?:given |that )?(?:below|follow)|each (?:of the )?questions?)\b|^\s*(?:instructions?|directions?) ?:|प्रश्नों (?:के|का|में)/i;

function directionsWarning(solution: Line[]) {
  const line = solution.slice(1).find((each) => !each.isFenced && DIRECTIONS.test(each.text));
  return line
    ? [
        `${quoted(plainTextOf([line]))} is taken as part of its solution. If it is for later questions, put a line such as "Directions for questions 5 to 7" above it.`,
      ]
    : [];
}

export function newQuestionDraft(
  entries: ClassifiedLine[],
  { number, context, warnings = [] }: { number?: number; context: SectionContext; warnings?: string[] },
): QuestionDraft {
  const { section, marks, passages } = context;
  const details: WrittenDetails = { marks: marks && (number ?? 0) <= marks.to ? marks.value : undefined };
  const answerAt = entries.findIndex(({ answer }) => answer);
  const firstOption = entries.findIndex(
    ({ isOption, number: listed }, at) =>
      (isOption || listed?.isBracketed) && (answerAt < 0 || at < answerAt),
  );
  const [body, solution, answers]: [Line[], Line[], Answer[]] = [[], [], []];
  let [part, isLabelled] = [body, false];
  for (const [at, entry] of entries.entries()) {
    const { line, answer } = entry;
    const waiting = answers.slice(-1).find(({ value }) => isBlank(value));
    if (answer && (at === answerAt || isBareAnswer(shortText(answer.value)))) {
      // A space for the student to write in is no answer.
      if (!/^[_.… ]{3,}$/.test(shortText(answer.value))) answers.push({ ...answer });
      part = solution;
    } else if (entry.solution && at > firstOption && at > 0 && !isLabelled) {
      [part, isLabelled] = [solution, true];
      solution.push(entry.solution);
    } else if (waiting && !isLabelled) waiting.value = line;
    else if (!((part === solution || (firstOption >= 0 && at > firstOption)) && takeDetail(line, details)))
      part.push(line);
  }
  const worked = withoutDecorations(solution);
  // Warnings on a blank line, such as a line of hidden text, would be lost when the line is trimmed.
  const notes = parseIssuesIn(linesOf(entries).filter(isBlank)).map(({ message }) => message);
  const unlabelled =
    'The text after its answer is taken as its solution. If it is, begin it with "Solution:"; if it is a question, give it a number.';
  return {
    line: entries[0]?.line.line ?? 1,
    number,
    section,
    passages:
      number === undefined ? [] : passages.filter(({ from, to = number }) => from <= number && number <= to),
    body: withoutDecorations(number === undefined ? body : withoutMarks(body, details)),
    answers: answers.filter(({ value }) => !isBlank(value)),
    solution: worked,
    details,
    warnings: [
      ...warnings,
      ...notes,
      ...(worked.length > 0 && !isLabelled ? [unlabelled] : directionsWarning(worked)),
    ],
  };
}
