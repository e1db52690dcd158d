/**
 * Parses the lines between questions: a title, a section heading, a passage, or marks for several questions.
 */
import { type FileProblem, quoted, Unreadable } from '../../../../platform/file-problems';
import { parseIssuesIn, isBlank, type Line, OBJECT_PLACEHOLDER, trimBlankLines, plainTextOf } from './lines';
import { lineStartOf, isDecoration, QUESTION_WORD, shortText } from './patterns';

const SECTION =
  /^(?:section|part|खंड|खण्ड|भाग)[ –—:-]{1,3}['"‘“(]?(?:[a-h]|[ivx]{1,4}|\d\d?|[क-घअबसद])['"’”)]?(?:$| ?[:.(–—[-]| (?!(?:of|is|are|was|has)\b)[^?]{1,40}$)/i;
const SUBJECT =
  /^(?:physics|chemistry|math(?:s|ematics)|biology|botany|zoology|english|reasoning|(?:general|quantitative) (?:aptitude|knowledge|awareness|studies)|भौतिकी|रसायन विज्ञान|गणित|जीव विज्ञान)(?: ?[:–—-] ?(?:section|part)\b.*)?$/i;
/** "Direction cosines", "Passage of current" and "निर्देशांक" (coordinates) begin lines of solutions. */
const PASSAGE =
  /^\(?(?:directions|direction(?! (?!for|q)[a-z])|passage|paragraph|comprehension|common data|linked answer|case study|(?:read|study) the (?:following|passage|given)|निर्देश(?!ांक)|गद्यांश)(?![a-z]| of (?!q))/i;
const RANGE = new RegExp(
  String.raw`(?:(?<![a-z])${QUESTION_WORD}|^(?:directions?|निर्देश) ?:? ?)[(:]? ?(\d{1,4})(?:, ?\d{1,4})*\.? ?(?:to|and|से|[-–—&]) ?(?:${QUESTION_WORD})?(\d{1,4})`,
  'i',
);
const MAX_PASSAGES = 10;
const COUNTS = ['one', 'two', 'three', 'four', 'five'];
const MARKS_EACH = new RegExp(
  String.raw`(?:each (?:question )?(?:carries|is of|is worth) (?=.*marks?\.?\)?$)|(?=\S+ marks? each))(\d+(?:\.\d+)?|${COUNTS.join('|')}) marks?`,
  'i',
);

export const isSectionHeading = (line: Line) => {
  const text = shortText(line).replace(/^#+ /, '');
  return !text.endsWith('?') && (SECTION.test(text) || SUBJECT.test(text));
};

export const isStyledHeading = (line: Line) =>
  !!shortText(line) && (!!line.isHeading || /^#{1,3} \p{Lu}/u.test(lineStartOf(line)));

export const beginsPassage = (line: Line) => PASSAGE.test(lineStartOf(line).trim());

/** The questions that a line is about, as in "Directions (Q. 5-7)". */
export function rangeOf(line: Line) {
  const [, from, to] = RANGE.exec(lineStartOf(line).trim()) ?? [];
  return Number(from) < Number(to) ? { from: Number(from), to: Number(to) } : undefined;
}

function marksEach(line: Line) {
  const count = MARKS_EACH.exec(shortText(line))?.[1]?.toLowerCase();
  return count && COUNTS.includes(count) ? String(COUNTS.indexOf(count) + 1) : count;
}

export function skippedLinesWarnings(lines: Line[], where: string, advice: string): FileProblem[] {
  const written = lines.filter((line) => !isBlank(line) && !isDecoration(line));
  const [first] = written;
  if (!first) return [];
  const words = plainTextOf(written.slice(0, 5)).replaceAll(OBJECT_PLACEHOLDER, '[picture or table]');
  const count = written.length > 1 ? ` (${written.length} lines)` : '';
  return [{ line: first.line, message: `${where}, ${quoted(words)}${count} is left out. ${advice}` }];
}

/** State set by the lines between questions, which applies to the questions that follow. */
export interface SectionContext {
  section?: string;
  marks?: { value: string; to: number };
  passages: { lines: Line[]; from: number; to?: number }[];
}

export const isTitle = ([only, second]: Line[]) =>
  !!only &&
  !second &&
  /^[^\ufffc]{0,99}[^.?:\ufffc]$/.test(shortText(only)) &&
  parseIssuesIn([only]).length === 0;

/** `isFirstAttempt` is for the top of the paper, where any heading but a section heading is the paper's title. */
export function readBetweenQuestions(
  lines: Line[],
  before: SectionContext,
  number: number,
  isFirst: boolean,
) {
  const context = {
    ...before,
    passages: before.passages.filter(({ to }) => to !== undefined && to >= number),
  };
  const unused: Line[] = [];
  let passage: Line[] | undefined;
  let [isNewSection, title] = [false, undefined as string | undefined];
  for (const line of lines) {
    const [range, marks] = [rangeOf(line), marksEach(line)];
    const opensPassage = beginsPassage(line) || (range?.from === number && !marks);
    if (isSectionHeading(line) || (isStyledHeading(line) && !opensPassage && !passage && !marks)) {
      const name = shortText(line).replace(/^#+ | ?[([][^()[\]]*marks?[^()[\]]*[)\]]$/gi, '');
      if (isFirst && !isSectionHeading(line)) {
        title = name;
        continue;
      }
      const isPartOfSubject = isNewSection && SUBJECT.test(context.section ?? '');
      context.section = isPartOfSubject ? `${context.section}: ${name}` : name;
      if (!isFirst || isNewSection) context.marks = undefined;
      if (marks) context.marks = { value: marks, to: Infinity };
      for (const dropped of passage ?? []) unused.push(dropped);
      [context.passages, passage, isNewSection] = [[], undefined, true];
    } else if (marks && !passage && !opensPassage && (!range || range.from === number)) {
      context.marks = { value: marks, to: range?.to ?? Infinity };
    } else if (opensPassage && !passage) {
      context.passages.push({ lines: (passage = [line]), from: range?.from ?? number, to: range?.to });
    } else if (passage) {
      passage.push(line);
      const last = context.passages.at(-1);
      if (last && range?.from === number) last.to ??= range.to;
    } else unused.push(line);
  }
  // A passage that names no questions lasts until the next passage or section.
  if (!passage && !isNewSection) context.passages = before.passages.filter(({ to = number }) => to >= number);
  if (context.passages.length > MAX_PASSAGES)
    throw new Unreadable(
      `Over ${MAX_PASSAGES} passages are for question ${number}. Check the numbers that they name.`,
      lines[0]?.line,
    );
  const rest = trimBlankLines(unused.filter((line) => !isDecoration(line)));
  const warnings = skippedLinesWarnings(
    isFirst && isTitle(rest) ? [] : rest,
    `Before question ${number}`,
    `If students need it, begin it with a line such as "Directions for questions ${number} to ${number + 1}".`,
  );
  return { context, warnings, isNewSection, title };
}
