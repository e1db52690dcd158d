/** Reads a question paper, typed or from Word. The Aiken format is a paper without numbers. */
import { type FileProblem, Unreadable } from '../../../../platform/file-problems';
import { type ParsedQuestions, readEachPart } from '../parsed';
import type { QuestionDraft } from './draft';
import { readKey } from './end-key';
import { classifyLine } from './entries';
import type { KeyEntry } from './key-rows';
import { beginsKey } from './key-start';
import type { Line } from './lines';
import { splitAtMarkers } from './patterns';
import { readQuestion } from './question';
import { splitQuestions } from './split';

/** A passage is repeated in each of its questions, so a small file could otherwise become a huge one. */
const MAX_PASSAGE_CHARACTERS = 10_000_000;

/** Only a question's first few numbers can be ambiguous, so no real paper reaches this limit. */
const MAX_AMBIGUITIES = 2000;

function groupBy<Item extends { number?: number }>(items: Item[]) {
  const groups = new Map<number | undefined, Item[]>();
  for (const item of items) if (!groups.get(item.number)?.push(item)) groups.set(item.number, [item]);
  return groups;
}

const normalizeSection = (section = '') => section.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** Where each section is numbered from 1, a key entry is matched by its section heading, or else by order. */
function draftFor(entry: KeyEntry, entries: KeyEntry[], drafts: QuestionDraft[]) {
  if (drafts.length === 1) return drafts[0];
  const [named, rival] = drafts.filter(
    ({ section }) => entry.section && normalizeSection(section).startsWith(normalizeSection(entry.section)),
  );
  const peers = entries.filter(({ part }) => part === entry.part);
  if (named && !rival) return named;
  return peers.length === drafts.length ? drafts[peers.indexOf(entry)] : undefined;
}

const MAX_SAME_NUMBER = 100;

function applyKey(key: KeyEntry[], drafts: QuestionDraft[]) {
  // Unnumbered questions are matched to the key by position.
  if (key.length > 0 && drafts.every(({ number }) => number === undefined))
    for (const [at, draft] of drafts.entries()) draft.number = at + 1;
  const draftsByNumber = groupBy(drafts);
  const problems: FileProblem[] = [];
  for (const [number, entries] of groupBy(key)) {
    const numbered = draftsByNumber.get(number) ?? [];
    if (numbered.length === 0) {
      const message = `The key has an entry for question ${number}, and no such question was found. Check its number in both places.`;
      problems.push({ line: entries[0]?.line ?? 1, message });
      continue;
    }
    for (const entry of entries) {
      const isFew = Math.max(entries.length, numbered.length) <= MAX_SAME_NUMBER;
      const draft = isFew ? draftFor(entry, entries, numbered) : undefined;
      if (!draft) {
        for (const each of numbered)
          each.problem = `The key does not say which question ${number} each of its entries is for. Number the questions straight through.`;
        break;
      }
      draft.answers = draft.answers.concat(entry.answers);
      draft.solution = draft.solution.concat(entry.solution);
      if (entry.warning) draft.warnings = [...draft.warnings, entry.warning];
      if (entry.marks) draft.details.marks = entry.marks;
    }
  }
  return problems;
}

function checkPassages(drafts: QuestionDraft[]) {
  let characters = 0;
  for (const { passages } of drafts) {
    for (const { text, runs = [] } of passages.flatMap(({ lines }) => lines))
      characters += runs.reduce((sum, { html = '' }) => sum + html.length + 10, text.length + 10);
    if (characters > MAX_PASSAGE_CHARACTERS)
      throw new Unreadable(
        'The passages are too long for the number of questions that share them. Split the file.',
      );
  }
}

function nameOf(
  { number, section }: QuestionDraft,
  at: number,
  { isRepeating, hasLines }: { isRepeating: boolean; hasLines: boolean },
) {
  if (number === undefined) return hasLines ? undefined : `Question ${at + 1} in order`;
  return isRepeating && section ? `Question ${number} of ${section}` : `Question ${number}`;
}

/**
 * `tabled` are the questions already read from tables. `hasLines` is whether the author sees line numbers.
 */
export function readPaper(
  lines: Line[],
  { tabled = [], hasLines = true }: { tabled?: QuestionDraft[]; hasLines?: boolean } = {},
): ParsedQuestions {
  const entries = lines.flatMap(splitAtMarkers).map(classifyLine);
  const [papers, problems, warnings]: [QuestionDraft[][], FileProblem[][], FileProblem[][]] = [[], [], []];
  let ambiguitiesLeft = MAX_AMBIGUITIES;
  // A file may hold several papers, each with its own key.
  for (let start = 0; start < entries.length || papers.length === 0;) {
    let [end, first, last] = [start, undefined as number | undefined, 0];
    let hasBegun = tabled.length > 0;
    for (; end < entries.length && !(hasBegun && beginsKey(entries, end, first ?? 1)); end++) {
      const { number, isOption } = entries[end] ?? {};
      first ??= number?.value;
      last = Math.max(last, number?.value ?? 0);
      hasBegun ||= !!number || !!isOption;
    }
    const key = readKey(entries, end, (tabled.length === 0 && last) || Infinity);
    const asked = entries.slice(start, end);
    const hasAnswers = asked.some(({ answer }) => answer);
    const paper = { entries: asked, hasAnswers, lastInKey: key.found.at(-1)?.number, ambiguitiesLeft };
    const split = splitQuestions(paper, tabled.length > 0);
    const drafts = [...(start === 0 ? tabled : []), ...split.drafts].toSorted((a, b) => a.line - b.line);
    ambiguitiesLeft = paper.ambiguitiesLeft;
    papers.push(drafts);
    problems.push(applyKey(key.found, drafts));
    warnings.push(split.warnings, key.warnings);
    start = Math.max(key.end, end + 1);
  }
  const drafts = papers.flat();
  checkPassages(drafts);
  const isRepeating = groupBy(drafts).size < drafts.length;
  const named = drafts.map((draft, at) => ({ ...draft, name: nameOf(draft, at, { isRepeating, hasLines }) }));
  const found = readEachPart(named, readQuestion);
  return { ...found, problems: [...found.problems, ...problems.flat()], warnings: warnings.flat() };
}
