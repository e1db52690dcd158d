import { MINUTES_PER_QUESTION } from '#shared/content/authoring/limits';
import { parseId } from '#shared/content/catalog/ids';
import { storedLanguage } from '#shared/text/content-languages';
import { loadBank, makeBank } from '../../../assessment/questions';
import { InvalidInput } from '../../../platform/errors';
import { findFaculty, type ItemSource, quizOf, type WorkingItem } from '../../catalog';
import { readYoutube } from '../../media';
import { levelsOf } from '../banks/levels';
import { requireChapter, EditConflict, type EditContext, requireItem, mergeFields } from '../editing';
import { normalizeName } from '../names';
import { contentIdentityOf } from '../outline';
import { listKnownCourses } from '../placement';
import { checkChapterTests } from '../tests/chapter';
import { readDuration } from './cells';
import { readChapterMarks } from './chapter-marks';
import { requireUniqueName, readName } from './naming';
import type { EditOf } from './outline-edits';
import { detailsOf, fieldsOf, termsAsFields } from './views';

const DEFAULT_TERMS = { price: 100, retakePrice: 50, retakeDays: 30, questionCount: 10, variant: 2 } as const;

export async function editDetails({ course }: EditContext, edit: EditOf<'course'>) {
  const { name, description, status, language, instructorIds, inFuel, downloads } = mergeFields(
    detailsOf(course),
    edit,
  );
  Object.assign(course, {
    description: description.replace(/\r\n?/g, '\n'),
    status,
    language: storedLanguage(language),
    outsideFuel: !inFuel || undefined,
    noDownloads: !downloads || undefined,
  });
  if (edit.set.name) {
    const { existing } = await listKnownCourses(parseId(course.id).streamId);
    const others = existing.filter(({ id }) => id !== course.id);
    course.name = requireUniqueName(name, others, 'course');
  }
  if (edit.set.instructorIds)
    course.instructorIds = (await findFaculty([...new Set(instructorIds)])).map(({ id }) => id);
}

export function addCertification({ course }: EditContext) {
  const minutes = MINUTES_PER_QUESTION * DEFAULT_TERMS.questionCount;
  course.certification ??= { ...DEFAULT_TERMS, minutes, bank: makeBank([]).version };
}

export function editCertification({ course }: EditContext, edit: EditOf<'certification'>) {
  if (!course.certification) throw new EditConflict('Someone else has removed the certification.');
  const { signatures, signatory, shuffleOptions, ...numbers } = mergeFields(
    termsAsFields(course.certification),
    edit,
  );
  if (numbers.retakePrice > numbers.price)
    throw new InvalidInput('A retake cannot cost more than the first test.');
  course.certification = {
    ...numbers,
    bank: course.certification.bank,
    variant: signatures === 2 ? 1 : 2,
    signatory: normalizeName(signatory) || undefined,
    shuffleOptions: shuffleOptions || undefined,
  };
}

export function editChapter({ course }: EditContext, edit: EditOf<'chapter'>) {
  const chapter = requireChapter(course, edit.id);
  const others = course.chapters.filter((each) => each !== chapter);
  chapter.name = requireUniqueName(mergeFields(chapter, edit).name, others, 'chapter');
  for (const item of chapter.items) if (item.pages) item.name = chapter.name;
}

/** Drops a poster that was captured from the old video, but keeps a poster that an author chose. */
export function replaceVideo(item: WorkingItem, source: ItemSource | undefined, frameVersion?: string) {
  if (!item.posterVersion || item.posterVersion === contentIdentityOf(item))
    item.posterVersion = frameVersion;
  Object.assign(item, { source, upload: undefined, durationSeconds: undefined });
}

export async function editItem({ course }: EditContext, edit: EditOf<'item'>) {
  const item = requireItem(course, edit.id);
  const before = fieldsOf(item);
  const { name, paid, youtube, duration, chapterMarks, questions, minutes, marking, shuffleOptions } =
    mergeFields(before, edit);
  item.paid = paid;
  if (!item.pages) item.name = readName(name);
  checkChapterTests(course, item.id);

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
  item.chapterMarks = readChapterMarks(chapterMarks);
  if (youtube !== before.youtube)
    replaceVideo(item, youtube ? { kind: 'youtube', ...readYoutube(youtube) } : undefined);
  if (youtube) item.durationSeconds = duration ? readDuration(duration, () => undefined) : undefined;
}
