import { perFunction } from '../../../platform/runtime';
import type { IndexedAnswer } from './similarity';
import { findAnswerCount, listAnswersOf } from './store';

const MAX_CACHED_COURSES = 30;

const cache = perFunction(() => new Map<string, { stamp: string; answers: IndexedAnswer[] }>());

/** The places and words of a course's published answers. While the copy is current, this costs one small read. */
export async function loadIndex(courseId: string) {
  const { stamp, count } = (await findAnswerCount(courseId)) ?? {};
  if (!stamp || !count) return [];
  const { indexAnswer } = await import('../on-demand');
  const indexes = cache();
  const kept = indexes.get(courseId);
  const answers = kept?.stamp === stamp ? kept.answers : (await listAnswersOf(courseId)).map(indexAnswer);
  indexes.delete(courseId);
  indexes.set(courseId, { stamp, answers });
  for (const leastRecent of [...indexes.keys()].slice(0, -MAX_CACHED_COURSES)) indexes.delete(leastRecent);
  return answers;
}
