import type { LibraryFilter } from '#shared/assessment/library/fields';
import { isDevanagari, soundKey } from '#shared/text/sound-key';
import type { Library } from './load';
import { isExamOnly, type LibraryRow } from './model';
import { splitWords } from './words';

type Test = (row: LibraryRow) => boolean;

/** Suspect keys are not in the rows, so the caller filters by those. */
const SHOWN: Record<Exclude<NonNullable<LibraryFilter['show']>, 'suspect-key'>, Test> = {
  'exam-only': isExamOnly,
  'not-exam-only': (row) => !isExamOnly(row),
  used: ({ uses }) => uses.length > 0,
  unused: ({ uses }) => uses.length === 0,
  'no-topic': ({ topic }) => !topic,
};

/** Labels are typed by hand, so their letter case makes no difference. */
export const labelKey = (label = '') => label.toLowerCase();

const soundsByRow = new WeakMap<LibraryRow, string>();

/** A term in Latin letters also finds a whole Hindi word that sounds the same. */
function hasTerm(term: string): Test {
  const sound = /^[a-z]{2,}$/.test(term) && ` ${soundKey(term)} `;
  const keys = new Map<string, string>();
  function keyOf(word: string) {
    const key = keys.get(word) ?? soundKey(word);
    keys.set(word, key);
    return key;
  }
  return (row) => {
    const { words = '' } = row;
    if (words.includes(term)) return true;
    if (!sound || !isDevanagari(words)) return false;
    const sounds = soundsByRow.get(row) ?? ` ${words.split(' ').filter(isDevanagari).map(keyOf).join(' ')} `;
    soundsByRow.set(row, sounds);
    return sounds.includes(sound);
  };
}

function testsOf(filter: LibraryFilter) {
  const { q = '', tag, year, fromYear, toYear, kind, show } = filter;
  const tests = (['subject', 'topic', 'difficulty', 'source'] as const).flatMap((label): Test[] => {
    const wanted = labelKey(filter[label]);
    return wanted ? [(row) => labelKey(row[label]) === wanted] : [];
  });
  if (tag) tests.push(({ tags = [] }) => tags.some((each) => labelKey(each) === labelKey(tag)));
  if (year) tests.push((row) => row.year === year);
  if (fromYear) tests.push((row) => !!row.year && row.year >= fromYear);
  if (toYear) tests.push((row) => !!row.year && row.year <= toYear);
  if (kind) tests.push((row) => row.kind === kind);
  if (show && show !== 'suspect-key') tests.push(SHOWN[show]);
  // The longest word rules out the most questions.
  const terms = splitWords(q).toSorted((a, b) => b.length - a.length);
  return tests.concat(terms.map(hasTerm));
}

/** The rows that pass, oldest first. Searching by `q` needs a searchable library. */
export function filterRows(library: Library, filter: LibraryFilter) {
  const byId = library.rows.get(filter.q?.trim() ?? '');
  if (byId) return [byId];
  return testsOf(filter).reduce((rows, test) => rows.filter(test), [...library.rows.values()]);
}
