import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { type Hint, type HintTopic, KEEP_ALIVE, KEEP_ALIVE_INTERVAL } from '#shared/hints';
import { MINUTE, SECOND } from '#shared/time';
import { config } from './config';
import { loginAtom } from './current-login';
import { ownKey } from './me';
import { queryClient } from './query-client';

/** Refetches every personal query whose key starts with the topic. */
export const refetchTopic = (topic?: HintTopic) =>
  queryClient.invalidateQueries({
    queryKey: ownKey(topic ? [topic] : []),
    predicate: isHinted,
  });

const TOPICS: unknown[] = ['me', 'orders', 'notifications', 'support'] satisfies HintTopic[];

const isHinted = ({ queryKey }: { queryKey: readonly unknown[] }) => TOPICS.includes(queryKey[2]);

function listen(url: string) {
  let socket: WebSocket;
  let failures = 0;
  let reconnecting: number | undefined;

  function connect() {
    socket = new WebSocket(url);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const { topic } = JSON.parse(data) as Partial<Hint>;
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

/** Keeps the balance, Fuel, orders, notifications and support chat current while someone is signed in. */
export function useHints() {
  const token = useAtomValue(loginAtom)?.accessToken;
  useEffect(
    () => (token && config.realtimeUrl ? listen(`${config.realtimeUrl}?token=${token}`) : undefined),
    [token],
  );
}
