/**
 * Ids are built from numbers that are given once and never reused, so they outlive any reordering:
 * stream `cs`, course `cs01`, chapter `cs01_3`, lecture `cs01_3_12`, and `cs01_3_n`, `_p` and `_q` for a
 * chapter's notes, slides and quiz. A quiz that follows a removed one is `_q2`, and so on. Tests are `_t1`, `_t2`.
 */
export const COURSE_ID = /^[a-z]{2}\d{2,3}$/;
export const ITEM_ID = /^[a-z]{2}\d{2,3}_\d{1,5}_(\d{1,5}|[np]|q\d{0,4}|t\d{1,4})$/;
export const LECTURE_ID = /^[a-z]{2}\d{2,3}_\d{1,5}_\d{1,5}$/;

export const QUIZ_ID = /^[a-z]{2}\d{2,3}_\d{1,5}_q\d{0,4}$/;
export const TEST_ID = /^[a-z]{2}\d{2,3}_\d{1,5}_t\d{1,4}$/;

export const ITEM_KINDS = ['lecture', 'notes', 'slides', 'quiz', 'test'] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];

/** An item that is sat, and not opened. */
export const isAssessment = ({ kind }: { kind: string }) => kind === 'quiz' || kind === 'test';

const SUFFIXES = { notes: 'n', slides: 'p', quiz: 'q' } as const;

export const twoDigits = (number: number) => String(number).padStart(2, '0');

export const makeCourseId = (streamId: string, number: number) => streamId + twoDigits(number);

export const makeChapterId = (courseId: string, number: number) => `${courseId}_${number}`;

export const makeLectureId = (chapterId: string, number: number) => `${chapterId}_${number}`;

export const makeChapterItemId = (chapterId: string, kind: keyof typeof SUFFIXES) =>
  `${chapterId}_${SUFFIXES[kind]}`;

export const makeQuizId = (chapterId: string, number: number) =>
  `${makeChapterItemId(chapterId, 'quiz')}${number > 1 ? number : ''}`;

export const quizNumberOf = (quizId: string) => Number(quizId.split('_q')[1] || 1);

export const makeTestId = (chapterId: string, number: number) => `${chapterId}_t${number}`;

export const testNumberOf = (testId: string) => Number(testId.split('_t')[1]);

/** The chapter that an item was created in. Only a lecture or a test can move to another. */
export const chapterIdOf = (itemId: string) => itemId.split('_', 2).join('_');

/** Splits a course, chapter or item id. A number that the id does not have is NaN. */
export function parseId(id: string) {
  const [courseId = '', chapter, item] = id.split('_');
  return {
    streamId: courseId.slice(0, 2),
    courseId,
    courseNumber: Number(courseId.slice(2)),
    chapterNumber: Number(chapter),
    lectureNumber: Number(item),
  };
}
