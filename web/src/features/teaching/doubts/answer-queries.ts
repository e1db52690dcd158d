import { chunk } from '#shared/chunk';
import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import type { PublishedAnswer } from '#shared/teaching/doubts/fields';
import { courseIdOf, MAX_QUESTIONS_AT_ONCE } from '#shared/teaching/doubts/rules';
import { fetchAllPages } from '@/lib/all-pages';
import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';
import { useDoubtsOffer, useMayHaveDoubts } from './offer';

const fetchAnswers = (about: { itemId?: string; questionIds?: string[] }) =>
  fetchAllPages((cursor) => api.doubts.listAnswers({ ...about, cursor }));

const batches = new Map<string | undefined, { ids: string[]; answers: Promise<PublishedAnswer[]> }>();

/** The solutions on a page ask in the same moment, and share one request. */
async function fetchAnswersOfQuestion(itemId: string | undefined, questionId: string) {
  let batch = batches.get(itemId);
  if (!batch) {
    const ids: string[] = [];
    const answers = new Promise((resolve) => setTimeout(resolve)).then(async () => {
      batches.delete(itemId);
      const parts = chunk(ids, MAX_QUESTIONS_AT_ONCE);
      return (await Promise.all(parts.map((questionIds) => fetchAnswers({ itemId, questionIds })))).flat();
    });
    batch = { ids, answers };
    batches.set(itemId, batch);
  }
  batch.ids.push(questionId);
  return (await batch.answers).filter(({ place }) => place.questionId === questionId);
}

export const useAnswers = (
  { itemId, questionId }: { itemId?: string; questionId?: string },
  enabled: boolean,
) =>
  usePersonalQuery(
    ['doubts', 'answers', itemId, questionId],
    () => (questionId ? fetchAnswersOfQuestion(itemId, questionId) : fetchAnswers({ itemId })),
    { enabled },
  );

/** The offer says which courses have answers. Until it has arrived, an item's are fetched beside it. */
export function usePrefetchAnswers(itemId: string) {
  const [mayHaveDoubts, offer] = [useMayHaveDoubts(), useDoubtsOffer()];
  useAnswers({ itemId }, mayHaveDoubts && !offer);
}

export const useAnswerPhotos = ({ id, place }: PublishedAnswer) =>
  usePersonalQuery(['answer-photos', id], () => api.doubts.openPhotos({ id, courseId: courseIdOf(place) }), {
    gcTime: 0,
    refetchInterval: MEDIA_ACCESS_LIFETIME / 3,
  });
