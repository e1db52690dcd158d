import { MINUTES_PER_QUESTION } from '#shared/content/authoring/limits';
import { parseId } from '#shared/content/catalog/ids';
import { loadBank, makeBank } from '../../../assessment/questions';
import { InvalidInput } from '../../../platform/errors';
import { findFaculty, type ItemSource, quizOf, type WorkingItem } from '../../catalog';
import { readYoutube } from '../../media';
import { levelsOf } from '../banks/levels';
import { chapterIn, EditConflict, type Editing, itemIn, merged } from '../editing';
import { tidyName } from '../names';
import { contentOf } from '../outline';
import { listKnownCourses } from '../placement';
import { readDuration } from './cells';
import { freeName, readName } from './naming';
import type { EditOf } from './outline-edits';
import { fieldsOf, termsAsFields } from './views';

const FIRST_TERMS = { price: 100, retakePrice: 50, retakeDays: 30, questionCount: 10, variant: 2 } as const;

export async function editDetails({ course }: Editing, edit: EditOf<'course'>) {
  const { name, description, status, instructorIds } = merged(course, edit);
  Object.assign(course, { description: description.replace(/\r\n?/g, '\n'), status });
  if (edit.set.name) {
    const { existing } = await listKnownCourses(parseId(course.id).streamId);
    const others = existing.filter(({ id }) => id !== course.id);
    course.name = freeName(name, others, 'course');
  }
  if (edit.set.instructorIds)
    course.instructorIds = (await findFaculty([...new Set(instructorIds)])).map(({ id }) => id);
}

export function addCertification({ course }: Editing) {
  const minutes = MINUTES_PER_QUESTION * FIRST_TERMS.questionCount;
  course.certification ??= { ...FIRST_TERMS, minutes, bank: makeBank([]).version };
}

export function editCertification({ course }: Editing, edit: EditOf<'certification'>) {
  if (!course.certification) throw new EditConflict('Someone else has removed the certification.');
  const { signatures, signatory, shuffleOptions, ...numbers } = merged(
    termsAsFields(course.certification),
    edit,
  );
  if (numbers.retakePrice > numbers.price)
    throw new InvalidInput('A retake cannot cost more than the first test.');
  course.certification = {
    ...numbers,
    bank: course.certification.bank,
    variant: signatures === 2 ? 1 : 2,
    signatory: tidyName(signatory) || undefined,
    shuffleOptions: shuffleOptions || undefined,
  };
}

export function editChapter({ course }: Editing, edit: EditOf<'chapter'>) {
  const chapter = chapterIn(course, edit.id);
  const others = course.chapters.filter((each) => each !== chapter);
  chapter.name = freeName(merged(chapter, edit).name, others, 'chapter');
  for (const item of chapter.items) if (item.pages) item.name = chapter.name;
}

/** Drops a poster that was captured from the old video, but keeps a poster that an author chose. */
export function replaceVideo(item: WorkingItem, source: ItemSource | undefined, frameVersion?: string) {
  if (!item.posterVersion || item.posterVersion === contentOf(item)) item.posterVersion = frameVersion;
  Object.assign(item, { source, upload: undefined, durationSeconds: undefined });
}

export async function editItem({ course }: Editing, edit: EditOf<'item'>) {
  const item = itemIn(course, edit.id);
  const before = fieldsOf(item);
  const { name, paid, youtube, duration, questions, minutes, marking, shuffleOptions } = merged(before, edit);
  item.paid = paid;
  if (!item.pages) item.name = readName(name);

  const quiz = quizOf(item);
  if (quiz) {
    quiz.settings = {
      questions: questions ?? undefined,
      minutes: minutes ?? undefined,
      marking,
      shuffleOptions: shuffleOptions || undefined,
    };
    quiz.levels = levelsOf(await loadBank(quiz.bank), quiz.settings);
  }
  if (item.kind !== 'lecture') return;
  if (youtube !== before.youtube)
    replaceVideo(item, youtube ? { kind: 'youtube', ...readYoutube(youtube) } : undefined);
  if (youtube) item.durationSeconds = duration ? readDuration(duration, () => undefined) : undefined;
}
