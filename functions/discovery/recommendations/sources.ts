import type { CourseCard } from '#shared/content/catalog/api';
import { chapterIdOf, isAssessment } from '#shared/content/catalog/ids';
import type { Recommendation } from '#shared/discovery/recommendations/api';
import { lectureToContinue } from '#shared/learning/items/next-lecture';
import { type Course, itemCards, lectureCards } from '../../content/catalog';

export interface StartedCourse {
  course: Course;
  completed: Set<string>;
  lastLectureId?: string;
}

interface QuizRecord {
  quizId: string;
  right: number;
  wrong: number;
  left: number;
}

export function nextLectures(begun: StartedCourse[]): Recommendation[] {
  return begun.flatMap(({ course, completed, lastLectureId = '' }) => {
    const lectures = lectureCards(course);
    // The lecture in progress already has a card, under Continue watching.
    const next = lectureToContinue(lectures, new Set([...completed, lastLectureId]), lastLectureId);
    return next ? { ...next, kind: 'lecture', reason: `Next in ${course.name}` } : [];
  });
}

const shareWrong = ({ right, wrong, left }: QuizRecord) => wrong / (right + wrong + left);

/** Weakest first. Each links to what the student has not yet completed in that chapter. */
export function weakChapters(begun: StartedCourse[], records: QuizRecord[]): Recommendation[] {
  const worstFirst = records
    .filter(({ wrong }) => wrong > 0)
    .toSorted((a, b) => shareWrong(b) - shareWrong(a));
  return worstFirst.flatMap(({ quizId, wrong }) => {
    const id = chapterIdOf(quizId);
    const { course, completed } = begun.find((each) => id.startsWith(`${each.course.id}_`)) ?? {};
    const unread = (course ? itemCards(course) : []).find(
      (item) => item.id.startsWith(`${id}_`) && !isAssessment(item) && !completed?.has(item.id),
    );
    if (!unread) return [];
    const { chapterName: name, path, paid, outsideFuel, poster } = unread;
    const reason = `You got ${wrong === 1 ? 'a question' : `${wrong} questions`} wrong in its quiz`;
    return { id, kind: 'chapter', name, path, paid, outsideFuel, poster, reason };
  });
}

/** Unstarted courses: first those often taken with the student's own, then popular ones, then the rest. */
export function otherCourses(
  unbegun: CourseCard[],
  begun: StartedCourse[],
  { popular, together }: { popular: string[]; together: Record<string, string[]> },
): Recommendation[] {
  const cards = new Map(unbegun.map((card) => [card.id, card]));
  const offer = (ids: string[], reason: string) =>
    ids.flatMap((id) => {
      const card = cards.get(id);
      return card
        ? { ...card, kind: 'course' as const, paid: false, durationSeconds: undefined, reason }
        : [];
    });
  return [
    ...begun.flatMap(({ course }) =>
      offer(together[course.id] ?? [], `Students of ${course.name} also take this`),
    ),
    ...offer(popular, 'Popular with students'),
    ...offer([...cards.keys()], 'A course to explore'),
  ];
}
