import { useMutation } from '@tanstack/react-query';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { notify, notifyFailure } from '@/lib/notify';
import { listSaved, save, unsave } from '@/lib/offline/saved';
import { queryClient } from '@/lib/query-client';

const SAVED = ['saved'];

export const useSaved = () => usePersonalQuery(SAVED, listSaved, { staleTime: 0 });

function useSavedChange<Input>(change: (input: Input) => Promise<unknown>, done: string) {
  const queryKey = personalKey(useUserId(), SAVED);
  return useMutation({
    mutationFn: change,
    onSuccess: () => notify({ tone: 'success', message: done }),
    onError: notifyFailure,
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
}

export const useSave = (name: string) => useSavedChange(save, `${name} is saved for offline reading`);

export const useUnsave = (name: string) =>
  useSavedChange(unsave, `${name} has been removed from this device`);
