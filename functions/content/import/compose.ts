import { outlinePaper } from '#shared/assessment/tests/paper';
import { chapterIdOf, isAssessment, makeChapterItemId, parseId } from '#shared/content/catalog/ids';
import { slugify } from '#shared/content/catalog/paths';
import { quoted } from '../../platform/file-problems';
import { now } from '../../platform/runtime';
import {
  assignIds,
  findClosedWarning,
  findReuseWarnings,
  isLecture,
  type IdRegistry,
  levelsOf,
  nameKey,
  youtubeIdentity,
} from '../authoring';
import { type Chapter, type Course, type CourseItem, findInCourse, itemsOf, testOf } from '../catalog';
import {
  type Asset,
  type MediaBundle,
  type StoredMedia,
  toStoredMedia,
  type FileLocation,
  type Poster,
} from '../media';
import { composeBank, type ComposedBank, composeQuizBank, type StoredQuestions } from './banks/compose-bank';
import { assignTestIds } from './banks/test-ids';
import {
  type Draft,
  type DraftChapter,
  type DraftInstructor,
  type DraftLecture,
  type DraftTest,
  orderByPosition,
} from './draft';
import { findSampleId } from './sample';

/** Always a slug, since it is part of the URL of the instructor's page. */
export const instructorId = ({ id, name }: DraftInstructor) => slugify(id ?? name);

const draftOutline = (chapter: DraftChapter) => ({
  draft: chapter,
  name: chapter.name,
  documents: chapter.documents.map(({ hash }) => hash),
  lectures: chapter.lectures.map((draft) => ({
    draft,
    statedId: draft.id,
    title: draft.title,
    video: 'hash' in draft.video ? draft.video.hash : youtubeIdentity(draft.video),
  })),
});

/** The course as already stored. */
interface ExistingCourse {
  published?: Course;
  stored: StoredQuestions;
}

/** Builds the course from a draft, with every file and poster that it needs. Does no I/O. */
export function composeCourse(
  draft: Draft,
  courseId: string,
  known: IdRegistry,
  { published, stored }: ExistingCourse,
) {
  const before = new Map((published ? itemsOf(published) : []).map((item) => [item.id, item]));
  const importedAt = now();
  const publishedAt = (id: string) => before.get(id)?.publishedAt ?? importedAt;
  const itemsBefore = (chapterId: string) =>
    published?.chapters.find(({ id }) => id === chapterId)?.items ?? [];
  const media: StoredMedia[] = [];
  const posters: Poster[] = [];
  const banks: ComposedBank[] = [];

  function keyFor(itemId: string, bundle: MediaBundle, origin?: FileLocation) {
    const placed = { ...toStoredMedia(itemId, bundle), origin };
    media.push(placed);
    return placed.prefix + bundle.main;
  }

  function posterVersion(id: string, picture?: Asset, video?: MediaBundle) {
    const from = picture ? { picture } : video && { videoPrefix: toStoredMedia(id, video).prefix };
    const version = (picture ?? video)?.hash;
    if (from && version) posters.push({ id, version, from });
    return version;
  }

  function lectureItem(id: string, lecture: DraftLecture, chapterId: string): CourseItem {
    const { title, video, origin } = lecture;
    // Without a `paid` value, a paid lecture stays paid, and a new lecture in a paid chapter is paid.
    const paid = lecture.paid ?? before.get(id)?.paid ?? itemsBefore(chapterId).some((item) => item.paid);
    const transcoded = 'hash' in video && video.transcode ? video : undefined;
    const captions = lecture.captions.map((track) => ({ language: track.language, key: keyFor(id, track) }));
    return {
      id,
      kind: 'lecture',
      name: title,
      paid,
      source:
        'hash' in video ? { kind: 'file', key: keyFor(id, video, origin) } : { kind: 'youtube', ...video },
      publishedAt: publishedAt(id),
      // A new video's own length replaces this once it has been transcoded.
      durationSeconds: transcoded ? before.get(id)?.durationSeconds : lecture.durationSeconds,
      captions: captions.length > 0 ? captions : undefined,
      chapterMarks: lecture.chapterMarks,
      posterVersion: posterVersion(id, lecture.poster, transcoded),
    };
  }

  function quizItem(chapterId: string, { name, quiz }: DraftChapter): CourseItem[] {
    if (!quiz) return [];
    const current = itemsBefore(chapterId).find(({ kind }) => kind === 'quiz');
    const bank = composeQuizBank(
      quiz.bank,
      { chapterId, name: quiz.name ?? name, current, registry: known },
      stored,
    );
    banks.push(bank);
    const { bankId: id, version, questions } = bank;
    const source = {
      kind: 'quiz' as const,
      bank: version,
      settings: quiz.settings,
      levels: levelsOf(questions, quiz.settings),
    };
    return [
      { id, kind: 'quiz', name: quiz.name ?? name, paid: quiz.paid, source, publishedAt: publishedAt(id) },
    ];
  }

  function testItem(test: DraftTest): CourseItem {
    const { name, paid, settings, origin } = test;
    const id = testIds.get(test) ?? '';
    // As in the studio, moving a test leaves its questions as they are.
    const bank = composeBank(test.bank, id, stored, () => chapterIdOf(id));
    const { version, questions } = bank;
    const source = {
      kind: 'test' as const,
      bank: version,
      settings,
      outline: outlinePaper(questions, settings),
    };
    const reuses = findReuseWarnings({ id, source, questions }, stored.library);
    const closedAt = findInCourse(published, id, testOf)?.source.settings.closesAt;
    const closed = closedAt === settings.closesAt ? [] : findClosedWarning(settings);
    const warnings = [...reuses, ...closed].map((message) => ({
      ...origin,
      message: `The test ${quoted(name)}: ${message}`,
    }));
    banks.push({ ...bank, warnings: [...bank.warnings, ...warnings] });
    return { id, kind: 'test', name, paid, source, publishedAt: publishedAt(id) };
  }

  function otherItems(chapterId: string, { name, documents }: DraftChapter): CourseItem[] {
    const described = documents.map((document) => {
      const { kind, paid, pages } = document;
      const id = makeChapterItemId(chapterId, kind);
      return {
        id,
        kind,
        name,
        paid,
        pages,
        source: { kind: 'file' as const, key: keyFor(id, document) },
        publishedAt: publishedAt(id),
      };
    });
    const kept = draft.details ? [] : itemsBefore(chapterId).filter((item) => !isLecture(item));
    return [...described, ...kept.map((item) => (isAssessment(item) ? item : { ...item, name }))];
  }

  function chapterItems(id: string, chapter: DraftChapter, lectures: CourseItem[]) {
    const positionOf = ({ kind }: CourseItem) =>
      (kind === 'quiz' ? chapter.quiz : chapter.documents.find((each) => each.kind === kind))?.position;
    const items = [...lectures, ...otherItems(id, chapter), ...quizItem(id, chapter)];
    return orderByPosition([
      ...items.map((item) => ({ item, position: positionOf(item) })),
      ...chapter.tests.map((test) => ({ item: testItem(test), position: test.position })),
    ]).map(({ item }) => item);
  }

  const {
    chapters,
    registry: numbered,
    idColumn,
  } = assignIds(courseId, draft.chapters.map(draftOutline), known);
  const tests = chapters.flatMap(({ id, draft: chapter }) =>
    chapter.tests.map((test) => ({ test, chapterId: id })),
  );
  const { ids: testIds, registry } = assignTestIds(tests, numbered, stored, published);
  // A table names only the chapters that have lectures.
  const testChapters = draft.details
    ? []
    : (published?.chapters ?? [])
        .map((chapter, at) => ({ ...chapter, position: at + 1 }))
        .filter(({ id, items }) => items.some(testOf) && !chapters.some((each) => each.id === id));
  const { details, certification } = draft;
  const chapterIds = new Map(chapters.map(({ id, name }) => [nameKey(name), id]));
  const testBank =
    certification &&
    composeBank(certification.bank, courseId, stored, (name) => name && chapterIds.get(nameKey(name)));
  if (testBank) banks.push(testBank);
  const terms = testBank && { ...certification.terms, bank: testBank.version };
  const course: Course = {
    id: courseId,
    name: draft.name,
    description: (details ?? published)?.description ?? '',
    order: details?.order ?? published?.order ?? parseId(courseId).courseNumber,
    status: (details ?? published)?.status ?? 'complete',
    outsideFuel: (details ?? published)?.outsideFuel,
    language: (details ?? published)?.language,
    noDownloads: (details ?? published)?.noDownloads,
    certification: details ? terms : published?.certification,
    instructorIds: details
      ? [...new Set(details.instructors.map(instructorId))]
      : (published?.instructorIds ?? []),
    posterVersion: details ? posterVersion(courseId, details.poster) : published?.posterVersion,
    salesCopyVersion: details ? details.salesCopy?.version : published?.salesCopyVersion,
    chapters: orderByPosition<Chapter & { position?: number }>([
      ...chapters.map(({ id, name, lectures, draft: chapter }) => ({
        id,
        name,
        items: chapterItems(
          id,
          chapter,
          lectures.map((lecture) => lectureItem(lecture.id, lecture.draft, id)),
        ),
      })),
      ...testChapters.map((chapter) => ({ ...chapter, items: chapter.items.filter(testOf) })),
    ]).map(({ id, name, items }) => ({ id, name, items })),
    revision: (published?.revision ?? 0) + 1,
  };
  course.sampleId = findSampleId(draft, course, published?.sampleId);
  return { course, registry, idColumn, media, posters, banks };
}
