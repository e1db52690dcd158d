import { chapterIdOf, makeTestId, testNumberOf } from '#shared/content/catalog/ids';
import { itemsOf, testOf, type WorkingCourse } from '../../catalog';
import type { IdRegistry } from '../numbering';

/** Attempts and ranks go by a test's id, so a new test never gets a removed one's. */
export const nextTestId = ({ lastTests }: IdRegistry, chapterId: string) =>
  makeTestId(chapterId, (lastTests?.[chapterId] ?? 0) + 1);

export function withTestId(registry: IdRegistry, id: string): IdRegistry {
  const chapterId = chapterIdOf(id);
  const last = Math.max(registry.lastTests?.[chapterId] ?? 0, testNumberOf(id));
  return { ...registry, lastTests: { ...registry.lastTests, [chapterId]: last } };
}

export const withTestsOf = (registry: IdRegistry, course?: WorkingCourse) =>
  (course ? itemsOf(course) : []).filter(testOf).reduce((known, { id }) => withTestId(known, id), registry);
