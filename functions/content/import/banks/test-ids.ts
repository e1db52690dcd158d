import { chapterIdOf, testNumberOf } from '#shared/content/catalog/ids';
import { wordingHash } from '../../../assessment/questions';
import { type IdRegistry, nameKey, nextTestId, withTestId } from '../../authoring';
import { type Course, testOf } from '../../catalog';
import type { DraftTest } from '../draft';
import type { StoredQuestions } from './compose-bank';

interface Placed {
  test: DraftTest;
  chapterId: string;
}

/**
 * A test keeps its id, and so its results, if the file states that id, or else if it keeps its name in its chapter, or else most
 * of its questions. Store the returned registry before using the new ids.
 */
export function assignTestIds(
  placed: Placed[],
  known: IdRegistry,
  { banks }: StoredQuestions,
  before?: Course,
) {
  const present = (before?.chapters ?? []).flatMap(({ id: chapterId, items }) =>
    items.filter(testOf).map(({ id, name }) => ({ id, chapterId, name: nameKey(name) })),
  );
  const ids = new Map<DraftTest, string>();
  function assign(candidatesOf: (each: Placed) => { id: string }[]) {
    for (const each of placed.filter(({ test }) => !ids.has(test))) {
      const taken = new Set(ids.values());
      const found = candidatesOf(each).find(({ id }) => !taken.has(id));
      if (found) ids.set(each.test, found.id);
    }
  }
  const wasGiven = (id: string) => testNumberOf(id) <= (known.lastTests?.[chapterIdOf(id)] ?? 0);
  function sharesMost({ bank }: DraftTest, id: string) {
    const [wordings, stored = []] = [new Set(bank.questions.map(wordingHash)), banks.get(id)];
    return 2 * stored.filter((question) => wordings.has(wordingHash(question))).length > stored.length;
  }

  assign(({ test: { id } }) => (id && wasGiven(id) ? [{ id }] : []));
  assign(({ test, chapterId }) =>
    present.filter((each) => each.chapterId === chapterId && each.name === nameKey(test.name)),
  );
  assign(({ test }) => present.filter(({ id }) => sharesMost(test, id)));
  let registry = known;
  assign(({ chapterId }) => {
    const id = nextTestId(registry, chapterId);
    registry = withTestId(registry, id);
    return [{ id }];
  });
  return { ids, registry };
}
