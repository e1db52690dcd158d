import { useQuery } from '@tanstack/react-query';
import { useAtom } from 'jotai';
import { useCallback } from 'react';
import { NOTIFICATIONS_SHOWN } from '#shared/notifications';
import { MINUTE } from '#shared/time';
import { api } from '../../lib/api';
import { refetchTopic } from '../../lib/hints';
import { useMe, usePersonalQuery, useUserId } from '../../lib/me';
import { storedAtom } from '../../lib/stored';
import { useChoice } from '../../lib/use-choice';

/** By user, the time of the newest notification that they have seen in this browser. */
const readUpToAtom = storedAtom<Partial<Record<string, number>>>('notifications-read', {});

const useOwn = () => usePersonalQuery(['notifications'], api.notifications.listNotifications);

/** The student's own, merged with the news. Hints would cost a message for each student, so the news is polled. */
export function useNotifications() {
  const own = useOwn();
  const joinedAt = useMe().data?.createdAt ?? Infinity;
  const news = useQuery({
    queryKey: ['news'],
    queryFn: () => api.notifications.getNews(),
    refetchInterval: 5 * MINUTE,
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
    // Never back: with the news turned off, the newest in the list is an older one.
    (time: number) => setTimes((before) => ({ ...before, [userId]: Math.max(time, before[userId] ?? 0) })),
    [setTimes, userId],
  );
  return [times[userId] ?? 0, markRead] as const;
}

export function useUnreadCount() {
  const [readUpTo] = useReadUpTo();
  const { data = [], muted } = useNotifications();
  return muted ? 0 : data.filter(({ createdAt }) => createdAt > readUpTo).length;
}

export const clearNotifications = () =>
  api.notifications.clearNotifications().then(() => refetchTopic('notifications'));

export function useMuting() {
  return useChoice('muting', useOwn().data?.muted, {
    mutationFn: (muted: boolean) => api.notifications.setMuted({ muted }),
    onSuccess: () => refetchTopic('notifications'),
  });
}
