import { useSearchParams } from 'react-router-dom';
import { QUIZ_ID } from '#shared/content/catalog/ids';
import { useChapterItemId } from '@/features/learning/items/route-ids';
import { useNavigationState } from '@/lib/navigation';

/** The quiz id, from the path's chapter, the query or the navigation state. */
export function useQuizId() {
  const ofChapter = useChapterItemId('quiz');
  const [query] = useSearchParams();
  const { id } = useNavigationState<{ id: string }>();
  return [ofChapter, query.get('id'), id].find((candidate): candidate is string =>
    QUIZ_ID.test(candidate ?? ''),
  );
}
