import { useMutation } from '@tanstack/react-query';
import type { MessageDraft, SupportMessage } from '#shared/community/support/api';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { refetchTopic } from '@/lib/invalidations';
import { type FetchPage, usePagedQuery } from '@/lib/paged';

/** An invalidation may be lost, so what is on screen also polls. */
export const POLLING_OPTIONS = { staleTime: 0, refetchInterval: 20 * SECOND };

/** A paginated list that is refetched on the `support` invalidation. */
export function useLiveList<Row>(key: unknown[], fetchPage: FetchPage<Row>) {
  return usePagedQuery(['support', ...key], fetchPage, POLLING_OPTIONS);
}

/** Each message carries the conversation's status, since a list of pages keeps only their rows. */
export const useOwnMessages = () =>
  useLiveList(['own'], async (cursor) => {
    const { items, status, ...page } = await api.support.listMessages({ cursor });
    return { ...page, items: items.map((message) => ({ ...message, status })) };
  });

export type MessagesQuery = ReturnType<typeof useLiveList<SupportMessage>>;

export const useSend = (send: (draft: MessageDraft) => Promise<unknown>) =>
  useMutation({ mutationFn: send, onSuccess: () => refetchTopic('support') });

export type Sending = ReturnType<typeof useSend>;

export const useSendMessage = () => useSend((draft) => api.support.sendMessage(draft));
