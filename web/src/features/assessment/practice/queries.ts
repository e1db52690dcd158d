import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import type {
  PracticeChange,
  PracticeFilter,
  PracticeQuestion,
  PracticeSet,
} from '#shared/assessment/practice/api';
import { setPath } from '#shared/assessment/practice/paths';
import { api } from '@/lib/api';
import { isTransient } from '@/lib/api-error';
import { currentUserKey, usePersonalQuery } from '@/lib/me';
import { notifyFailure } from '@/lib/notify';
import { queryClient } from '@/lib/query-client';

/** `clockOffset` turns the device's time into the server's. */
export type LoadedSet = PracticeSet & { clockOffset: number };

type SetRequest = Omit<Parameters<typeof api.practice.startSet>[0], 'id'>;

const setKey = (id: string) => ['practice', 'set', id];

const withClock = (set: PracticeSet): LoadedSet => ({ ...set, clockOffset: set.now - Date.now() });

/** Cancels a read in flight, which would put back what the set was before. */
async function changeSet(id: string, change: (set?: LoadedSet) => LoadedSet | undefined) {
  const queryKey = currentUserKey(setKey(id));
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData<LoadedSet>(queryKey, change);
}

const changeQuestion = (setId: string, id: string, change: Partial<PracticeQuestion>) =>
  changeSet(
    setId,
    (set) =>
      set && {
        ...set,
        questions: set.questions.map((each) => (each.id === id ? { ...each, ...change } : each)),
      },
  );

export const refetchSet = (id: string) =>
  queryClient.invalidateQueries({ queryKey: currentUserKey(setKey(id)) });

export const useOverview = () =>
  usePersonalQuery(['practice', 'overview'], api.practice.getOverview, { staleTime: 0, gcTime: 0 });

export const useMatches = (filter: PracticeFilter) =>
  usePersonalQuery(['practice', 'matches', filter], () => api.practice.countMatches(filter), {
    gcTime: 0,
    placeholderData: keepPreviousData,
  });

export const useSet = (id: string) =>
  usePersonalQuery(setKey(id), async () => withClock(await api.practice.getSet({ id })));

/** The same request keeps its id, so a second tap or a retry after a lost reply draws no second set. */
export function useStartSet() {
  const navigate = useNavigate();
  const last = useRef({ request: '', id: '' });
  return useMutation({
    async mutationFn(request: SetRequest) {
      const asText = JSON.stringify(request);
      if (last.current.request !== asText) last.current = { request: asText, id: crypto.randomUUID() };
      const set = withClock(await api.practice.startSet({ ...request, id: last.current.id }));
      await changeSet(set.id, () => set);
      return set;
    },
    onSuccess: ({ id }) => navigate(setPath(id)),
  });
}

export const useCheckAnswer = (id: string) =>
  useMutation({
    async mutationFn(response: Omit<PracticeChange, 'at'>) {
      const { bookmarked: _bookmarked, ...marked } = await api.practice.checkAnswer({ id, ...response });
      await changeQuestion(id, marked.id, marked);
    },
    onError(error) {
      notifyFailure(error);
      if (!isTransient(error)) void refetchSet(id);
    },
  });

export const useFinishSet = (id: string) =>
  useMutation({
    async mutationFn(changes: PracticeChange[]) {
      const set = withClock(await api.practice.finishSet({ id, changes }));
      await changeSet(id, () => set);
    },
  });

export const useBookmark = (setId: string, questionId: string) =>
  useMutation({
    scope: { id: questionId },
    mutationFn: (bookmarked: boolean) => api.practice.setBookmark({ questionId, bookmarked }),
    onMutate: (bookmarked) => changeQuestion(setId, questionId, { bookmarked }),
    onError(error, bookmarked) {
      notifyFailure(error);
      return changeQuestion(setId, questionId, { bookmarked: !bookmarked });
    },
  });
