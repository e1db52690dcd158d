import { useMutation } from '@tanstack/react-query';
import { t } from '#shared/text/messages';
import { useNextExpiry } from '@/lib/access';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { notify, notifyFailure } from '@/lib/notify';
import { listSavedItems, saveItemOffline, removeSavedItem } from '@/lib/offline/saved';
import { queryClient } from '@/lib/query-client';

const SAVED = ['saved'];

export const useSavedItems = () =>
  usePersonalQuery([...SAVED, useNextExpiry()], listSavedItems, { staleTime: 0 });

function useSavedChange<Input>(change: (input: Input) => Promise<unknown>, done: string) {
  const queryKey = personalKey(useUserId(), SAVED);
  return useMutation({
    mutationFn: change,
    onSuccess: () => notify({ tone: 'success', message: done }),
    onError: notifyFailure,
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
}

export const useSaveOffline = (name: string) =>
  useSavedChange(saveItemOffline, t('{name} is saved for offline reading', { name }));

export const useRemoveSavedItem = (name: string) =>
  useSavedChange(removeSavedItem, t('{name} has been removed from this device', { name }));
