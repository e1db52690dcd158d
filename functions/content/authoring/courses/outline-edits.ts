import type { CourseEdit } from '#shared/content/authoring/edits';
import { MAX_CHAPTERS } from '#shared/content/authoring/limits';
import { makeChapterId, makeLectureId } from '#shared/content/catalog/ids';
import { makeBank } from '../../../assessment/questions';
import type { Chapter, WorkingCourse, WorkingItem } from '../../catalog';
import { readYoutube } from '../../media';
import {
  requireChapter,
  requireUnchanged,
  EditConflict,
  type EditContext,
  requireItem,
  Refused,
} from '../editing';
import { nextQuizId } from '../quiz-ids';
import { checkChapterTests } from '../tests/chapter';
import { requireUniqueName, readName } from './naming';
import { contentFingerprint } from './views';

export type EditOf<Type extends CourseEdit['type']> = Extract<CourseEdit, { type: Type }>;

/** Items added to a paid chapter start as paid, so that nothing becomes free by accident. */
export const isPaidChapter = ({ items }: Chapter<WorkingItem>) => items.some(({ paid }) => paid);

const USUAL_ORDER = ['lecture', 'notes', 'slides', 'quiz', 'test'];

/** Inserts after the last item of the same kind, or of a kind that comes earlier in `USUAL_ORDER`. */
export function addItem({ items }: Chapter<WorkingItem>, item: WorkingItem) {
  const rank = USUAL_ORDER.indexOf(item.kind);
  items.splice(items.findLastIndex(({ kind }) => USUAL_ORDER.indexOf(kind) <= rank) + 1, 0, item);
  return item.id;
}

export function addChapter({ course, registry }: EditContext, edit: EditOf<'addChapter'>) {
  if (course.chapters.length >= MAX_CHAPTERS)
    throw new Refused(`A course has at most ${MAX_CHAPTERS} chapters.`);
  const id = makeChapterId(course.id, registry.lastChapter + 1);
  course.chapters.push({ id, name: requireUniqueName(edit.name, course.chapters, 'chapter'), items: [] });
  return [id];
}

export function addLectures({ course, registry }: EditContext, { id, lectures }: EditOf<'addLectures'>) {
  const chapter = requireChapter(course, id);
  const last = registry.chapters.find((known) => known.id === id)?.lastLecture ?? 0;
  return lectures.map(({ name, youtube }, index) =>
    addItem(chapter, {
      id: makeLectureId(id, last + index + 1),
      kind: 'lecture',
      name: readName(name),
      paid: isPaidChapter(chapter),
      source: youtube ? { kind: 'youtube' as const, ...readYoutube(youtube) } : undefined,
    }),
  );
}

export function addQuiz({ course, registry }: EditContext, edit: EditOf<'addQuiz'>) {
  const chapter = requireChapter(course, edit.id);
  const present = chapter.items.find(({ kind }) => kind === 'quiz');
  if (present) return [present.id];
  const source = {
    kind: 'quiz' as const,
    bank: makeBank([]).version,
    settings: { marking: 'negative' as const },
    levels: [],
  };
  const id = nextQuizId(registry, chapter.id);
  return [addItem(chapter, { id, kind: 'quiz', name: chapter.name, paid: isPaidChapter(chapter), source })];
}

const isChapterId = (id: string) => id.split('_').length === 2;

export function detachContent(course: WorkingCourse, id: string) {
  course.chapters = course.chapters.filter((chapter) => chapter.id !== id);
  for (const chapter of course.chapters) chapter.items = chapter.items.filter((item) => item.id !== id);
}

function insertBefore<Entry extends { id: string }>(list: Entry[], entry: Entry, before?: string) {
  const place = before ? list.findIndex(({ id }) => id === before) : list.length;
  if (place < 0) throw new EditConflict('Someone else has changed this list. It is shown as it is now.');
  list.splice(place, 0, entry);
}

/** A move names its new neighbour and not an index, so that two authors' concurrent moves both apply. */
export function moveContent({ course }: EditContext, { id, chapterId = '', before }: EditOf<'move'>) {
  if (isChapterId(id)) {
    const chapter = requireChapter(course, id);
    detachContent(course, id);
    return insertBefore(course.chapters, chapter, before);
  }
  const [item, home] = [requireItem(course, id), requireChapter(course, chapterId)];
  if (item.kind !== 'lecture' && item.kind !== 'test' && !home.items.includes(item))
    throw new Refused('Notes, slides and a quiz stay in their own chapter.');
  detachContent(course, id);
  insertBefore(home.items, item, before);
  return checkChapterTests(course, id);
}

export function removeContent({ course }: EditContext, { id, stamp }: EditOf<'remove'>) {
  const thing =
    id === course.id ? course.certification : (isChapterId(id) ? requireChapter : requireItem)(course, id);
  requireUnchanged(thing && contentFingerprint(thing), stamp);
  if (id === course.id) course.certification = undefined;
  else detachContent(course, id);
}
