import { useQuery } from '@tanstack/react-query';
import { useAtom, useAtomValue, useSetAtom } from 'jotai';
import { useCallback, useEffect } from 'react';
import type { Notification } from '#shared/community/notifications/api';
import { NOTIFICATIONS_SHOWN } from '#shared/community/notifications/rules';
import { MINUTE, SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { refetchTopic } from '@/lib/invalidations';
import { useMe, usePersonalQuery, useUserId } from '@/lib/me';
import { storedAtom } from '@/lib/stored';
import { useOptimisticSetting } from '@/lib/use-optimistic-setting';

/** By user, the time of the newest notification that they have seen in this browser. */
const readUpToAtom = storedAtom<Partial<Record<string, number>>>('notifications-read', {});

/** By user, the time of the newest message that they have seen in the support chat. */
const supportReadAtom = storedAtom<Partial<Record<string, number>>>('support-read', {});

/** A support reply's notification is dated a moment after the reply. */
const NOTICE_LAG = SECOND;

const useOwnNotifications = () => usePersonalQuery(['notifications'], api.notifications.listNotifications);

/**
 * The student's notifications, merged with the news. News is polled, as invalidations would cost a message
 * per student.
 */
export function useNotifications() {
  const own = useOwnNotifications();
  const joinedAt = useMe().data?.createdAt ?? Infinity;
  const news = useQuery({
    queryKey: ['news'],
    queryFn: () => api.notifications.getNews(),
    refetchInterval: 10 * MINUTE,
  });
  const since = own.data?.muted ? Infinity : Math.max(joinedAt, own.data?.clearedAt ?? 0);
  const fresh = news.data?.notifications.filter(({ createdAt }) => createdAt > since) ?? [];
  const merged = [...(own.data?.notifications ?? []), ...fresh].toSorted((a, b) => b.createdAt - a.createdAt);
  return { ...own, muted: own.data?.muted, data: own.data && merged.slice(0, NOTIFICATIONS_SHOWN) };
}

export function useReadUpTo() {
  const userId = useUserId() ?? '';
  const [times, setTimes] = useAtom(readUpToAtom);
  const markRead = useCallback(
    // Never moves back: with the news turned off, the newest entry in the list is an older one.
    (time: number) => setTimes((before) => ({ ...before, [userId]: Math.max(time, before[userId] ?? 0) })),
    [setTimes, userId],
  );
  return [times[userId] ?? 0, markRead] as const;
}

/** Having the chat open marks the notifications of its replies as read. */
export function useSupportRead(latestSentAt?: number) {
  const userId = useUserId() ?? '';
  const setTimes = useSetAtom(supportReadAtom);
  useEffect(() => {
    if (latestSentAt) setTimes((before) => ({ ...before, [userId]: latestSentAt + NOTICE_LAG }));
  }, [latestSentAt, setTimes, userId]);
}

export function useIsUnread(readUpTo: number) {
  const supportReadUpTo = useAtomValue(supportReadAtom)[useUserId() ?? ''] ?? 0;
  return ({ kind, createdAt }: Pick<Notification, 'kind' | 'createdAt'>) =>
    createdAt > Math.max(readUpTo, kind === 'support' ? supportReadUpTo : 0);
}

export function useUnreadCount() {
  const isUnread = useIsUnread(useReadUpTo()[0]);
  const { data = [], muted } = useNotifications();
  // Staff alerts ignore muting: an academy without e-mail has no other way to notify its staff.
  return data.filter((notice) => isUnread(notice) && (!muted || notice.kind === 'alert')).length;
}

export const clearNotifications = () =>
  api.notifications.clearNotifications().then(() => refetchTopic('notifications'));

export function useMuting() {
  return useOptimisticSetting('muting', useOwnNotifications().data?.muted, {
    mutationFn: (muted: boolean) => api.notifications.setMuted({ muted }),
    onSuccess: () => refetchTopic('notifications'),
  });
}
