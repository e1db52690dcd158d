import { MAX_CHAPTER_TESTS } from '#shared/content/authoring/limits';
import { findInCourse, testOf, type WorkingCourse } from '../../catalog';
import { requireUniqueName } from '../courses/naming';
import { Refused } from '../editing';

/** Call it once an item has been added, renamed or moved. It passes any item that is not a test. */
export function checkChapterTests(course: WorkingCourse, itemId: string) {
  const { chapter, item } = findInCourse(course, itemId, testOf) ?? {};
  if (!chapter || !item) return;
  const others = chapter.items.filter((each) => testOf(each) && each !== item);
  if (others.length >= MAX_CHAPTER_TESTS)
    throw new Refused(`A chapter has at most ${MAX_CHAPTER_TESTS} tests.`);
  requireUniqueName(item.name, others, 'test in this chapter');
}
