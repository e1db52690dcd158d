import { useMutation } from '@tanstack/react-query';
import { MINUTE } from '#shared/time';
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
