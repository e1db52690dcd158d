import { useParams, useSearchParams } from 'react-router-dom';
import {
  COURSE_ID,
  ITEM_ID,
  makeChapterId,
  makeChapterItemId,
  makeCourseId,
  makeLectureId,
  makeTestId,
  TEST_ID,
} from '#shared/content/catalog/ids';
import { segmentNumber } from '#shared/content/catalog/paths';

// Each hook returns the id from the URL, or undefined if the URL is not of that kind.

const ifMatches = (shape: RegExp, id: string) => (shape.test(id) ? id : undefined);

export function useCourseId() {
  const { stream = '', course } = useParams();
  return ifMatches(COURSE_ID, makeCourseId(stream.toLowerCase(), segmentNumber(course) ?? NaN));
}

function useChapterId() {
  const { chapter, chapterId } = useParams();
  const [query] = useSearchParams();
  const courseId = useCourseId();
  return courseId
    ? makeChapterId(courseId, segmentNumber(chapter) ?? NaN)
    : (chapterId ?? query.get('id') ?? '');
}

export function useLectureId() {
  const { lecture } = useParams();
  return ifMatches(ITEM_ID, makeLectureId(useChapterId(), segmentNumber(lecture) ?? NaN));
}

export function useTestId() {
  const { test } = useParams();
  return ifMatches(TEST_ID, makeTestId(useChapterId(), segmentNumber(test) ?? NaN));
}

export const useChapterItemId = (kind: 'notes' | 'slides' | 'quiz') =>
  ifMatches(ITEM_ID, makeChapterItemId(useChapterId(), kind));
