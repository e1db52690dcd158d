import { type LibraryLabels, libraryApi } from '#shared/assessment/library/api';
import type { LibraryFilter } from '#shared/assessment/library/fields';
import { LIBRARY_PAGE_SIZE } from '#shared/assessment/library/limits';
import { QUIZ_ID } from '#shared/content/catalog/ids';
import { pageAtOffset } from '#shared/page-at-offset';
import {
  findSuspectKeys,
  filterRows,
  isCertification,
  isExamOnly,
  isInQuiz,
  labelKey,
  type LibraryRow,
  loadSearchableLibrary,
} from '../../../assessment/library';
import { drawInGroups } from '../../../assessment/questions';
import { loadOffer } from '../../../assessment/subjects';
import { handle } from '../../../platform/http/handle';
import { getBank } from '../banks/bank';
import { findSecrecyConflict } from '../banks/secrecy';
import { questionViews } from './views';

/** Bounds the reply, whatever has been imported into a column. */
const MAX_LISTED_LABELS = 2000;

async function search(filter: LibraryFilter) {
  const found = filterRows(await loadSearchableLibrary(), filter);
  return filter.show === 'suspect-key' ? found.filter(await findSuspectKeys()) : found;
}

export const listLibraryQuestions = handle(libraryApi.listQuestions, async ({ input }) => {
  const found = await search(input);
  if (input.order === 'newest') found.reverse();
  const { items, cursor } = pageAtOffset(found, input.cursor, LIBRARY_PAGE_SIZE);
  return { questions: await questionViews(items), total: found.length, cursor };
});

async function addableTo(bankId: string, rows: LibraryRow[]) {
  const listed = new Set((await getBank(bankId)).questions.map(({ id }) => id));
  const { subjectOf } = await loadOffer();
  const isKeyShown = (row: LibraryRow) => isInQuiz(row) || !!subjectOf(row);
  const isBarred = (row: LibraryRow) =>
    (QUIZ_ID.test(bankId) && isExamOnly(row)) ||
    (isCertification(bankId) && isKeyShown(row)) ||
    !!findSecrecyConflict(bankId, row);
  return rows.filter((row) => !listed.has(row.id) && !isBarred(row));
}

export const selectLibraryQuestions = handle(libraryApi.selectQuestions, async ({ input }) => {
  const found = await search(input);
  const rows = input.forBank ? await addableTo(input.forBank, found) : found;
  return {
    ids: (input.sample ? drawInGroups(rows, input.sample, ({ passageKey }) => passageKey) : rows).map(
      ({ id }) => id,
    ),
    total: rows.length,
  };
});

/** Each label is spelt as it was first written. */
function countLabels<Label extends { name?: string; subject?: string }>(labels: Label[]) {
  const counts = new Map<string, Label & { name: string; count: number }>();
  for (const label of labels) {
    const { name, subject } = label;
    if (!name) continue;
    const key = labelKey(`${name}\n${subject ?? ''}`);
    const counted = counts.get(key) ?? { ...label, name, count: 0 };
    counts.set(key, counted);
    counted.count++;
  }
  return [...counts.values()]
    .toSorted((a, b) => b.count - a.count)
    .slice(0, MAX_LISTED_LABELS)
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

export const listLibraryLabels = handle(libraryApi.listLabels, async (): Promise<LibraryLabels> => {
  const rows = [...(await loadSearchableLibrary()).rows.values()];
  const countOf = (label: 'subject' | 'source' | 'difficulty' | 'year') =>
    countLabels(rows.map((row) => ({ name: row[label]?.toString() })));
  return {
    total: rows.length,
    subjects: countOf('subject'),
    topics: countLabels(rows.map(({ topic, subject }) => ({ name: topic, subject }))),
    years: countOf('year'),
    sources: countOf('source'),
    difficulties: countOf('difficulty'),
    tags: countLabels(rows.flatMap(({ tags = [] }) => tags.map((name) => ({ name })))),
  };
});
