import type { ItemKind } from '../../content/catalog/ids';

/** A course counts as completed at this percentage or above. */
export const COMPLETED_PERCENTAGE = 99;

export interface Progress {
  lecturePercentage: number;
  /** A chapter's own material: its notes and its slides. */
  chapterPercentage: number;
  /** Quizzes and tests. */
  quizPercentage: number;
  overallPercentage: number;
}

/**
 * Each part is a share of the whole course, so the parts stack into one bar. Only items that are
 * published now count, which keeps progress within 0 to 100 however the course changes.
 */
export function measureProgress(
  items: readonly { id: string; kind: ItemKind }[],
  completedIds: Iterable<string>,
): Progress {
  const completed = new Set(completedIds);
  const done = items.filter((item) => completed.has(item.id));
  const percent = (count: number) => (count === 0 ? 0 : Math.round((1000 * count) / items.length) / 10);
  const share = (...kinds: ItemKind[]) => percent(done.filter((item) => kinds.includes(item.kind)).length);
  return {
    lecturePercentage: share('lecture'),
    chapterPercentage: share('notes', 'slides'),
    quizPercentage: share('quiz', 'test'),
    overallPercentage: percent(done.length),
  };
}
