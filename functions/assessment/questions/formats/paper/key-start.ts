/** Where a paper's questions end and its key begins. */
import { leadingAnswer } from './answers';
import type { ClassifiedLine } from './entries';
import { cellsOf, entriesInLine, isKeyHeader, isKeyTable } from './key-rows';
import { isBlank, type Line, sliceLine } from './lines';
import { answerOf, lineStartOf, isDecoration, shortText, solutionOf } from './patterns';

const ANSWERS = String.raw`answers? ?(?:keys?|sheet)|answers|keys?|उत्तरमाला|उत्तर[ -]?(?:कुंजी|तालिका)`;
const SOLUTIONS = String.raw`(?:(?:answers?|answer key|hints?|key) (?:and|&|with) )?(?:detailed )?(?:solutions|explanations)|(?:संकेत एवं |उत्तर एवं )(?:हल|व्याख्या)`;
const HEADING = new RegExp(
  String.raw`^[\s#*=_-]*(?:(?:${SOLUTIONS})()|${ANSWERS}|उत्तर(?=\s*:?\s*$))(?:[\s*=_:.–—-]*$|\s*[:–—-]+\s*| (?=\(|for |to ))`,
  'i',
);

/** The most lines allowed between a key's heading and its first entry. */
const MAX_LEAD = 6;

const MAX_LOOKAHEAD = 40;

/** The heading of a key, with any entries that share its line. */
export function headingOf(line: Line) {
  const [written, solutions] = HEADING.exec(lineStartOf(line)) ?? [];
  if (!written) return undefined;
  const rest = sliceLine(line, written.length);
  const entries = entriesInLine(rest);
  // "Answer key: Test 4" is a heading. "Answers: A, C" ends a question, and "Solutions - which is true?" begins one.
  const isNamed = /answers? ?key/i.test(written) && /^[^?]{6,60}$/.test(shortText(rest));
  const isHeading = entries.length > 1 || isBlank(rest) || isNamed || /^\([^()]{6,}\)$/.test(shortText(rest));
  return isHeading ? { isSolutions: solutions !== undefined, entries } : undefined;
}

function isLettered(line: Line) {
  const entries = entriesInLine(line);
  return (
    entries.length > 0 && entries.every(({ answers }) => /^\(?\p{L}\)?$/u.test(shortText(answers[0]?.value)))
  );
}

const writtenAfter = (entries: ClassifiedLine[], at: number, count: number) =>
  entries.slice(at + 1, at + count).filter(({ line }) => !isBlank(line));

/** A numbered line that gives no answer, and has options after it. */
export function isQuestion(entries: ClassifiedLine[], at: number) {
  const { line, number } = entries[at] ?? {};
  if (!line || !number) return false;
  const rest = sliceLine(line, number.length);
  const [next] = writtenAfter(entries, at, MAX_LEAD);
  // "(a) It is too heavy." begins a solution that goes through the options.
  if (isBlank(rest) || !next?.isOption || leadingAnswer(next.line)?.rest.text.endsWith('.')) return false;
  return !(leadingAnswer(rest) ?? answerOf(rest) ?? solutionOf(rest) ?? entriesInLine(line)[0]);
}

const mayBeEntry = ({ line, number }: ClassifiedLine) =>
  !!number || !!line.table || /^\W*(q\W*)?\d/i.test(lineStartOf(line)) || isKeyHeader(cellsOf(line));

/** A key begins with a heading, with a table's header, or with "1. b  2. c  3. a". `first` is the paper's first number. */
export function beginsKey(entries: ClassifiedLine[], at: number, first: number) {
  const line = entries[at]?.line;
  if (!line || isBlank(line)) return false;
  if (line.table) return isKeyTable(line.table);
  const following = () => writtenAfter(entries, at, MAX_LOOKAHEAD);
  if (/^\W*[qsn#प]/i.test(lineStartOf(line)) && isKeyHeader(cellsOf(line)))
    return isKeyTable(
      [
        line,
        ...following()
          .slice(0, 2)
          .map((each) => each.line),
      ].map(cellsOf),
    );

  const heading = headingOf(line);
  if (!heading) {
    const isFirstEntry = entriesInLine(line)[0]?.number === first && isLettered(line);
    const isLastText =
      isFirstEntry && following().every((each) => isLettered(each.line) || isDecoration(each.line));
    return isLastText && following().length + entriesInLine(line).length > 1;
  }
  if (heading.entries.length > 0) return true;
  const start = following()
    .slice(0, MAX_LEAD)
    .find((each) => mayBeEntry(each) || each.isOption || each.answer);
  return !!start && mayBeEntry(start) && !isQuestion(entries, entries.indexOf(start, at));
}
