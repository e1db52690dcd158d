import { randomInt } from 'node:crypto';
import type { PracticeFilter } from '#shared/assessment/practice/api';
import type { Selection } from '#shared/assessment/practice/rules';
import { sumOf } from '#shared/sum';
import type { History } from '../../learning/revision';
import { labelKey } from '../library';
import { drawInGroups, sample } from '../questions';
import type { Cell, Entry, SubjectIndex } from './topic-index';

/** More candidates than places let a set be filled with whole passages. */
const CANDIDATES_PER_PLACE = 3;

type Filter = Omit<PracticeFilter, 'subject'>;

function cellsPassing({ cells }: SubjectIndex, { topics, difficulties, fromYear, toYear }: Filter) {
  const oneOf = (labels: string[]) => {
    const keys = new Set(labels.map((label) => labelKey(label)));
    return (key: string) => keys.size === 0 || keys.has(key);
  };
  const isTopic = oneOf(topics);
  const isDifficulty = oneOf(difficulties);
  const isYear = (year?: number) =>
    year ? year >= (fromYear ?? year) && year <= (toYear ?? year) : !fromYear && !toYear;
  return new Set(
    [...cells.values()].filter(
      (cell) => isTopic(cell.topic) && isDifficulty(cell.difficulty) && isYear(cell.year),
    ),
  );
}

const sizeOf = (cells: Set<Cell>) => sumOf([...cells], ({ entries }) => entries.length);

function entriesAmong(shortIds: Iterable<string>, { byShortId }: SubjectIndex, cells: Set<Cell>) {
  return [...shortIds].flatMap((id) => byShortId.get(id) ?? []).filter(({ cell }) => cells.has(cell));
}

function isSelected(selection: Selection, { outcomes, bookmarks }: History, shortId: string) {
  const outcome = outcomes.get(shortId);
  if (selection === 'bookmarked') return bookmarks.has(shortId);
  if (selection === 'wrong') return !!outcome && outcome !== 'right';
  return selection === 'all' || !outcome;
}

export function countSelections(subject: SubjectIndex, filter: Filter, history: History) {
  const cells = cellsPassing(subject, filter);
  const all = sizeOf(cells);
  const seen = entriesAmong(history.outcomes.keys(), subject, cells);
  return {
    all,
    unseen: all - seen.length,
    wrong: seen.filter(({ shortId }) => isSelected('wrong', history, shortId)).length,
    bookmarked: entriesAmong(history.bookmarks, subject, cells).length,
  };
}

/** A Fisher-Yates shuffle of the cells' entries that stores only its swaps, so it costs what is taken from it. */
function* inRandomOrder(cells: Set<Cell>) {
  let size = 0;
  const spans: { entries: Entry[]; start: number }[] = [];
  for (const { entries } of cells) {
    spans.push({ entries, start: size });
    size += entries.length;
  }
  function entryAt(place: number) {
    let low = 0;
    let high = spans.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((spans[middle]?.start ?? 0) <= place) low = middle;
      else high = middle - 1;
    }
    const { entries, start } = spans[low] as (typeof spans)[number];
    return entries[place - start] as Entry;
  }
  const swaps = new Map<number, number>();
  for (let at = 0; at < size; at++) {
    const other = randomInt(at, size);
    yield entryAt(swaps.get(other) ?? other);
    swaps.set(other, swaps.get(at) ?? at);
  }
}

/** Up to `count` rows at random. Those on one passage that pass the filter come together, in the library's order. */
export function drawRows(
  subject: SubjectIndex,
  { selection, count, ...filter }: Filter & { selection: Selection; count: number },
  history: History,
) {
  const cells = cellsPassing(subject, filter);
  const passes = ({ cell, shortId }: Entry) => cells.has(cell) && isSelected(selection, history, shortId);
  const wanted = count * CANDIDATES_PER_PLACE;
  const listed =
    selection === 'bookmarked' ? history.bookmarks : selection === 'wrong' && history.outcomes.keys();
  const source = listed
    ? sample(entriesAmong(listed, subject, cells).filter(passes), wanted)
    : inRandomOrder(cells);

  const candidates = new Set<Entry>();
  for (const entry of source) {
    if (candidates.size >= wanted) break;
    if (!passes(entry)) continue;
    const group = subject.byPassage.get(entry.row.passageKey ?? '') ?? [entry];
    for (const each of group.filter(passes)) candidates.add(each);
  }
  const rows = [...candidates].toSorted((a, b) => a.position - b.position).map(({ row }) => row);
  return drawInGroups(rows, count, (row) => row.passageKey);
}
