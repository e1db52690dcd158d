import { shortIdOf } from '../../learning/revision';
import { perFunction } from '../../platform/runtime';
import { labelKey, type Library, type LibraryRow } from '../library';
import { isPractisable } from '../subjects';

/** The questions that no filter can tell apart. Counting and drawing visit cells, never every question. */
export interface Cell {
  /** Both as `labelKey` gives them. */
  topic: string;
  difficulty: string;
  year?: number;
  entries: Entry[];
}

export interface Entry {
  row: LibraryRow;
  shortId: string;
  /** Its place in the library, which orders the questions on one passage. */
  position: number;
  cell: Cell;
}

export interface SubjectIndex {
  name: string;
  /** How many more questions it has, which practice never shows. */
  hidden: number;
  cells: Map<string, Cell>;
  byShortId: Map<string, Entry>;
  byPassage: Map<string, Entry[]>;
}

function getOrAdd<Value>(map: Map<string, Value>, key: string, make: () => Value) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

export const emptySubject = (name: string): SubjectIndex => ({
  name,
  hidden: 0,
  cells: new Map(),
  byShortId: new Map(),
  byPassage: new Map(),
});

function addEntry({ cells, byShortId, byPassage }: SubjectIndex, row: LibraryRow) {
  const labels = { topic: labelKey(row.topic), difficulty: labelKey(row.difficulty), year: row.year };
  const cell = getOrAdd(cells, JSON.stringify(labels), (): Cell => ({ ...labels, entries: [] }));
  const entry = { row, shortId: shortIdOf(row), position: byShortId.size, cell };
  cell.entries.push(entry);
  byShortId.set(entry.shortId, entry);
  if (row.passageKey) getOrAdd(byPassage, row.passageKey, (): Entry[] => []).push(entry);
}

export function buildIndex(rows: Iterable<LibraryRow>) {
  const subjects = new Map<string, SubjectIndex>();
  for (const row of rows) {
    const subject = getOrAdd(subjects, labelKey(row.subject), () => emptySubject(row.subject ?? ''));
    if (isPractisable(row)) addEntry(subject, row);
    else subject.hidden++;
  }
  return subjects;
}

const cache = perFunction((): { token?: string; subjects?: Map<string, SubjectIndex> } => ({}));

/** Every subject by its `labelKey`. It is built again only when the library has changed. */
export function topicIndexOf({ token, rows }: Library) {
  const kept = cache();
  if (!kept.subjects || kept.token !== token) {
    kept.subjects = buildIndex(rows.values());
    kept.token = token;
  }
  return kept.subjects;
}

export const subjectIn = (library: Library, name: string) =>
  topicIndexOf(library).get(labelKey(name)) ?? emptySubject(name);
