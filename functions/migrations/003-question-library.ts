import { chapterIdOf, QUIZ_ID } from '#shared/content/catalog/ids';
import { bankEditsBetween, findRecords, registerIn, updateLibrary } from '../assessment/library';
import { loadBank } from '../assessment/questions';
import type { IdRegistry } from '../content/authoring';
import { banksOf, upgradeCourse, type WorkingCourse } from '../content/catalog';
import { retryIfChanged } from '../platform/revisions';
import { CONSISTENT, getItem, retryOnStaleRead, transact, update } from '../platform/table';
import { isCourse, type Migration, type StoredItem } from './migration';

async function unlistedQuestions([bankId, version]: [string, string]) {
  const edits = bankEditsBetween([], await loadBank(version));
  const records = await findRecords(edits.map(({ id }) => id));
  return { bankId, edits: edits.filter((_, at) => !records[at]?.uses.includes(bankId)) };
}

async function planQuestions(item: StoredItem) {
  const banks: Awaited<ReturnType<typeof unlistedQuestions>>[] = [];
  for (const bank of banksOf(upgradeCourse(item as unknown as WorkingCourse)))
    banks.push(await unlistedQuestions(bank));
  if (banks.every(({ edits }) => edits.length === 0)) return undefined;
  return async () => {
    for (const { bankId, edits } of banks)
      await updateLibrary(edits, { actor: undefined, plan: registerIn(bankId) });
  };
}

/** Only the list of announced items remembers a quiz that has been removed, and whose id must not be given again. */
async function planQuizIds({ pk, itemIds }: StoredItem) {
  const key = { pk, sk: 'LEDGER' };
  async function findWrite() {
    const registry = await getItem<IdRegistry & { revision: number }>(key, CONSISTENT);
    const unknown = (itemIds as string[]).filter(
      (id) => QUIZ_ID.test(id) && !registry?.quizzes?.[chapterIdOf(id)],
    );
    if (!registry || unknown.length === 0) return undefined;
    const quizzes = {
      ...registry.quizzes,
      ...Object.fromEntries(unknown.map((id) => [chapterIdOf(id), { id, lastNumber: 1 }])),
    };
    return update(
      key,
      { set: { quizzes, revision: registry.revision + 1 } },
      retryIfChanged('revision', registry.revision),
    );
  }
  async function reserve() {
    const write = await findWrite();
    if (write) await transact([write]);
  }
  return (await findWrite()) && (() => retryOnStaleRead(reserve));
}

/** A question's id is the hash that decks already go by, so no bank, attempt, deck or leaderboard is rewritten. */
export const questionLibrary: Migration = {
  format: 3,
  description: "Adds every course's questions to the library, and reserves the ids of removed quizzes",
  locksOutOlderReleases: true,
  // The library's writes take turns anyway.
  concurrency: 1,
  plan(item) {
    if (isCourse(item)) return planQuestions(item);
    return item.type === 'announced' ? planQuizIds(item) : undefined;
  },
};
