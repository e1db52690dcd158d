import type { CourseCard } from '#shared/content/catalog/api';
import { chapterIdOf, isAssessment } from '#shared/content/catalog/ids';
import type { Recommendation } from '#shared/discovery/recommendations/api';
import { lectureToContinue } from '#shared/learning/items/next-lecture';
import { phrase, type Phrase } from '#shared/text/messages';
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

const reasonFields = (reason: Phrase) => ({ reason: reason.english, reasonPhrase: reason });

export function nextLectures(begun: StartedCourse[]): Recommendation[] {
  return begun.flatMap(({ course, completed, lastLectureId = '' }) => {
    const lectures = lectureCards(course);
    // The lecture in progress already has a card, under Continue watching.
    const next = lectureToContinue(lectures, new Set([...completed, lastLectureId]), lastLectureId);
    const reason = phrase('Next in {course}', { course: course.name });
    return next ? { ...next, kind: 'lecture', ...reasonFields(reason) } : [];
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
    const reason = phrase('You got {count, plural, one {a question} other {# questions}} wrong in its quiz', {
      count: wrong,
    });
    return { id, kind: 'chapter', name, path, paid, outsideFuel, poster, ...reasonFields(reason) };
  });
}

/** Unstarted courses: first those often taken with the student's own, then popular ones, then the rest. */
export function otherCourses(
  unbegun: CourseCard[],
  begun: StartedCourse[],
  { popular, together }: { popular: string[]; together: Record<string, string[]> },
): Recommendation[] {
  const cards = new Map(unbegun.map((card) => [card.id, card]));
  const offer = (ids: string[], reason: Phrase) =>
    ids.flatMap((id) => {
      const card = cards.get(id);
      return card
        ? {
            ...card,
            kind: 'course' as const,
            paid: false,
            durationSeconds: undefined,
            ...reasonFields(reason),
          }
        : [];
    });
  return [
    ...begun.flatMap(({ course }) =>
      offer(
        together[course.id] ?? [],
        phrase('Students of {course} also take this', { course: course.name }),
      ),
    ),
    ...offer(popular, phrase('Popular with students')),
    ...offer([...cards.keys()], phrase('A course to explore')),
  ];
}
