import { useMutation } from '@tanstack/react-query';
import type { ThreadStatus } from '#shared/community/support/rules';
import { refetchTopic } from '@/lib/invalidations';
import { usePersonalQuery } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { POLLING_OPTIONS, useLiveList, useSend } from '../queries';

export const useThreads = (status: ThreadStatus) =>
  useLiveList(['inbox', status], (cursor) => staffApi.supportStaff.listThreads({ status, cursor }));

export const useThread = (userId: string) =>
  usePersonalQuery(
    ['support', 'thread', userId],
    () => staffApi.supportStaff.getThread({ userId }),
    POLLING_OPTIONS,
  );

export const useThreadMessages = (userId: string) =>
  useLiveList(['messages', userId], (cursor) => staffApi.supportStaff.listThreadMessages({ userId, cursor }));

export const usePurchases = (userId: string) =>
  usePersonalQuery(
    ['support', 'purchases', userId],
    () => staffApi.ordersStaff.getPurchases({ userId }),
    POLLING_OPTIONS,
  );

export const useSendReply = (userId: string) =>
  useSend((draft) => staffApi.supportStaff.sendReply({ ...draft, userId }));

export const useSetStatus = (userId: string) =>
  useMutation({
    mutationFn: (change: { status: ThreadStatus; readUpTo: number }) =>
      staffApi.supportStaff.setThreadStatus({ ...change, userId }),
    onSettled: () => refetchTopic('support'),
  });
