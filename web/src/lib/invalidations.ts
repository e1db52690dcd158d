import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import {
  type Invalidation,
  type InvalidationTopic,
  KEEP_ALIVE,
  KEEP_ALIVE_INTERVAL,
} from '#shared/invalidations';
import { MINUTE, SECOND } from '#shared/time';
import { config } from './config';
import { loginAtom } from './current-login';
import { currentUserKey } from './me';
import { queryClient } from './query-client';

/** Refetches every personal query whose key starts with the topic. */
export const refetchTopic = (topic?: InvalidationTopic) =>
  queryClient.invalidateQueries({
    queryKey: currentUserKey(topic ? [topic] : []),
    predicate: hasInvalidationTopic,
  });

const TOPICS: unknown[] = [
  'me',
  'orders',
  'notifications',
  'support',
  'doubts',
] satisfies InvalidationTopic[];

const hasInvalidationTopic = ({ queryKey }: { queryKey: readonly unknown[] }) => TOPICS.includes(queryKey[2]);

function listen(url: string) {
  let socket: WebSocket;
  let failures = 0;
  let reconnecting: number | undefined;

  function connect() {
    socket = new WebSocket(url);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const { topic } = JSON.parse(data) as Partial<Invalidation>;
      if (topic) void refetchTopic(topic);
    };
    socket.onopen = () => {
      if (failures > 0) void refetchTopic();
      failures = 0;
    };
    socket.onclose = () => {
      // A socket cannot say why it was refused. An ordinary call can, and renews an expired token on the way.
      if (failures === 1) void refetchTopic('me');
      const wait = Math.min(5 * MINUTE, SECOND * 2 ** failures++);
      reconnecting = setTimeout(connect, wait * (1 + Math.random()));
    };
  }

  connect();
  const pinging = setInterval(
    () => socket.readyState === WebSocket.OPEN && socket.send(KEEP_ALIVE),
    KEEP_ALIVE_INTERVAL,
  );
  return () => {
    clearInterval(pinging);
    clearTimeout(reconnecting);
    socket.onclose = null;
    socket.close();
  };
}

/** Keeps the balance, Fuel, orders, notifications, doubts and support chat current while someone is signed in. */
export function useInvalidations() {
  const token = useAtomValue(loginAtom)?.accessToken;
  useEffect(
    () => (token && config.realtimeUrl ? listen(`${config.realtimeUrl}?token=${token}`) : undefined),
    [token],
  );
}
