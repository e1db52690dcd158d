import { useMutation } from '@tanstack/react-query';
import type { ThreadStatus } from '#shared/community/support/rules';
import { api } from '@/lib/api';
import { refetchTopic } from '@/lib/invalidations';
import { usePersonalQuery } from '@/lib/me';
import { POLLING_OPTIONS, useLiveList, useSend } from '../queries';

export const useThreads = (status: ThreadStatus) =>
  useLiveList(['inbox', status], (cursor) => api.supportStaff.listThreads({ status, cursor }));

export const useThread = (userId: string) =>
  usePersonalQuery(
    ['support', 'thread', userId],
    () => api.supportStaff.getThread({ userId }),
    POLLING_OPTIONS,
  );

export const useThreadMessages = (userId: string) =>
  useLiveList(['messages', userId], (cursor) => api.supportStaff.listThreadMessages({ userId, cursor }));

export const usePurchases = (userId: string) =>
  usePersonalQuery(
    ['support', 'purchases', userId],
    () => api.ordersStaff.getPurchases({ userId }),
    POLLING_OPTIONS,
  );

export const useSendReply = (userId: string) =>
  useSend((draft) => api.supportStaff.sendReply({ ...draft, userId }));

export const useSetStatus = (userId: string) =>
  useMutation({
    mutationFn: (change: { status: ThreadStatus; readUpTo: number }) =>
      api.supportStaff.setThreadStatus({ ...change, userId }),
    onSettled: () => refetchTopic('support'),
  });
