import { useCatalog } from '@/lib/catalog';
import { useHasPractice } from './open-subjects';

/** Whether the academy asks any question that could become a revision card. True until the catalogue has loaded. */
export function useHasQuestions() {
  const hasPractice = useHasPractice();
  const courses = useCatalog().data?.streams.flatMap((stream) => stream.courses);
  return hasPractice || !courses || courses.some(({ quizCount, testCount }) => quizCount || testCount);
}
