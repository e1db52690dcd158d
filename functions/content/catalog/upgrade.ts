import { itemsOf, type WorkingCourse, type WorkingItem } from './model';

export const lacksKind = ({ source }: WorkingItem) => !!source && !('kind' in source);

function kindOf(source: object) {
  if ('youtubeId' in source) return 'youtube';
  return 'bank' in source ? 'quiz' : 'file';
}

/** Format 1 has no `kind` on an item's source, so it is inferred. An up-to-date course is returned as is. */
export function upgradeCourse<Stored extends WorkingCourse | undefined>(course: Stored): Stored {
  if (!course || !itemsOf(course).some(lacksKind)) return course;
  const upgradeItem = (item: WorkingItem) =>
    item.source ? { ...item, source: { ...item.source, kind: kindOf(item.source) } } : item;
  const chapters = course.chapters.map((chapter) => ({ ...chapter, items: chapter.items.map(upgradeItem) }));
  return { ...course, chapters };
}
