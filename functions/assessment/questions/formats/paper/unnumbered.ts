/** Questions without numbers, as in the Aiken format. */
import { isDetail } from './draft';
import { type ClassifiedLine, linesOf } from './entries';
import { isBlank, type Line } from './lines';
import { listsIn } from './options';
import { isDecoration, shortText } from './patterns';

/** Finds where each question's options begin in these lines. */
const optionListsIn = (lines: Line[]) =>
  listsIn(lines).filter((list) => list.length > 1 && list[0]?.label.alphabet === 'letter' && list[0].at > 0);

/** Without numbers, a question that lacks its answer ends where text follows its options and leads to an option A. */
function splitAtOptions(entries: ClassifiedLine[]) {
  const all = optionListsIn(linesOf(entries));
  // A list labelled differently from the options is a list of statements.
  const lists = all.filter((list) => list[0]?.label.written === all.at(-1)?.[0]?.label.written);
  const isMatching = /\b(match|column|list)\b/i.test(entries[0]?.line.text ?? '');
  const ends =
    isMatching && lists.length === 2 ? [] : lists.slice(0, -1).map((list) => (list.at(-1)?.at ?? 0) + 1);
  return [0, ...ends].map((start, at) => entries.slice(start, ends[at]));
}

/** What follows an answer is the next question, or else a solution up to the paragraph that leads to options. */
function endOfAnswered(rest: ClassifiedLine[]) {
  const lines = linesOf(rest);
  const firstWritten = rest.findIndex(({ line }) => !isBlank(line) && !isDetail(line));
  if (!rest[firstWritten]?.solution) return firstWritten < 0 ? rest.length : firstWritten;
  const options = optionListsIn(lines)[0]?.[0]?.at ?? rest.findIndex(({ isOption }) => isOption);
  const stemEnd = lines.findLastIndex((line, at) => (options < 0 || at < options) && !isBlank(line));
  const gap = lines.findLastIndex((line, at) => at < stemEnd && isBlank(line));
  return gap > firstWritten ? gap : Math.max(stemEnd, firstWritten + 1);
}

/** Each question ends at its answer, or at the solution after that. */
export function splitUnnumbered(entries: ClassifiedLine[]) {
  const groups: ClassifiedLine[][] = [];
  let rest: ClassifiedLine[] = [];
  function flush(answer?: ClassifiedLine) {
    const last = groups.at(-1);
    const isAllSolution =
      !answer && !rest.some(({ isOption }) => isOption) && rest.some(({ solution }) => solution);
    const end = !last ? 0 : isAllSolution ? rest.length : endOfAnswered(rest);
    for (const entry of rest.slice(0, end)) last?.push(entry);
    for (const group of splitAtOptions([...rest.slice(end), ...(answer ? [answer] : [])])) {
      const start = group.findIndex(({ line }) => !isBlank(line) && !isDecoration(line));
      if (start >= 0) groups.push(group.slice(start));
    }
    rest = [];
  }
  for (const entry of entries) {
    if (entry.answer) flush(entry);
    else rest.push(entry);
  }
  flush();
  return groups;
}

/** A second answer belongs to another question if options come before it. */
export function splitAfterAnswer(entries: ClassifiedLine[]) {
  const first = entries.findIndex(({ answer }) => answer);
  const rest = entries.slice(first + 1);
  const second = rest.findIndex(({ answer }) => answer);
  if (first < 0 || second < 0 || !rest.slice(0, second).some(({ isOption }) => isOption)) return [entries];
  // A solution may go through the options, and end by repeating the answer.
  const [one, other] = [entries[first], rest[second]].map((each) =>
    shortText(each?.answer?.value)
      .toLowerCase()
      .replace(/[()\s.]/g, ''),
  );
  if (one === other && rest.find(({ line }) => !isBlank(line))?.solution) return [entries];
  const end = first + 1 + endOfAnswered(rest.slice(0, second));
  return [entries.slice(0, end), ...splitUnnumbered(entries.slice(end))];
}
