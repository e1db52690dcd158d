import { parseId } from '#shared/content/catalog/ids';
import { findBusyCourses, itemCards } from '../../content/catalog';

/** Gives each entry its item, unless that has been removed since. */
export async function withItems<Entry extends { id: string }>(entries: Entry[]) {
  const courses = await findBusyCourses([...new Set(entries.map(({ id }) => parseId(id).courseId))]);
  const cards = new Map(
    courses.flatMap((course) => (course ? itemCards(course) : [])).map((card) => [card.id, card]),
  );
  return entries.map((entry) => ({ ...entry, item: cards.get(entry.id) }));
}
