import { quoted, Unreadable } from '../../platform/file-problems';
import { nameKey } from '../authoring';
import { type Course, sampleOf } from '../catalog';
import type { Draft } from './draft';

/** The id of the sample lecture that the course file names. A table alone keeps the sample while it is free. */
export function findSampleId({ details }: Draft, course: Course, currentId?: string) {
  if (!details) return sampleOf({ ...course, sampleId: currentId })?.id;
  if (!details.sample) return undefined;
  const { name, chapter } = details.sample;
  const namesakes = course.chapters
    .filter((each) => !chapter || nameKey(each.name) === nameKey(chapter))
    .flatMap(({ id, items }) => items.map((item) => ({ ...item, chapterId: id })))
    .filter((item) => item.kind === 'lecture' && nameKey(item.name) === nameKey(name));
  const refuse = (why: string) => new Unreadable(`The sample ${quoted(name)} ${why}`);
  if (namesakes.length === 0)
    throw refuse(`is not the title of a lecture${chapter ? ` in ${quoted(chapter)}` : ''}.`);
  const free = namesakes.filter(({ paid }) => !paid);
  if (free.length === 0) throw refuse('is a paid lecture. Choose a free one.');
  if (new Set(free.map(({ chapterId }) => chapterId)).size > 1)
    throw refuse('is in several chapters. Write it as { name: ..., chapter: ... }.');
  return (free.find(({ id }) => id === currentId) ?? free[0])?.id;
}
