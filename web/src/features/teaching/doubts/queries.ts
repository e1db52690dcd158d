import { useMutation } from '@tanstack/react-query';
import { chunk } from '#shared/chunk';
import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import type { PublishedAnswer } from '#shared/teaching/doubts/fields';
import { courseIdOf, MAX_QUESTIONS_AT_ONCE } from '#shared/teaching/doubts/rules';
import { MINUTE } from '#shared/time';
import { fetchAllPages } from '@/lib/all-pages';
import { api } from '@/lib/api';
import { refetchTopic } from '@/lib/invalidations';
import { usePersonalQuery } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';

/** An invalidation may be lost, so what is on screen also polls. That renews its photos' cookies too. */
const POLLING = { staleTime: 0, refetchInterval: MINUTE };

export const useMyDoubts = () =>
  usePagedQuery(['doubts', 'mine'], (cursor) => api.doubts.listMine({ cursor }), POLLING);

export const useMyDoubt = (id: string) =>
  usePersonalQuery(['doubts', 'thread', id], () => api.doubts.getMine({ id }), { ...POLLING, gcTime: 0 });

/** Refetches after a refusal too, since that may come from someone else's change. */
export const useDoubtsChange = <Input = void, Output = unknown>(change: (input: Input) => Promise<Output>) =>
  useMutation({
    mutationFn: (input: Input) => change(input),
    onSuccess: () => refetchTopic('doubts'),
    onError: () => void refetchTopic('doubts'),
  });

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

export const useAnswerPhotos = ({ id, place }: PublishedAnswer) =>
  usePersonalQuery(['answer-photos', id], () => api.doubts.openPhotos({ id, courseId: courseIdOf(place) }), {
    gcTime: 0,
    refetchInterval: MEDIA_ACCESS_LIFETIME / 3,
  });
