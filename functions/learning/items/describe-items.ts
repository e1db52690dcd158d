import { parseId } from '#shared/content/catalog/ids';
import { findPublishedCourses, itemCards } from '../../content/catalog';

/** Attaches the catalog item to each entry, unless the item has since been removed. */
export async function withItems<Entry extends { id: string }>(entries: Entry[]) {
  const courses = await findPublishedCourses(entries.map(({ id }) => parseId(id).courseId));
  const cards = new Map(courses.flatMap(itemCards).map((card) => [card.id, card]));
  return entries.map((entry) => ({ ...entry, item: cards.get(entry.id) }));
}
