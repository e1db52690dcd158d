import { useSyncExternalStore } from 'react';
import { SECOND } from '#shared/time';
import { renderTime } from '@/lib/config';

/** A random delay of up to `most`, so that a hall of candidates does not call the server at one instant. */
export const jitter = (most: number) => Math.round(Math.random() * most);

function subscribe(onTick: () => void) {
  const timer = setInterval(onTick, SECOND / 4);
  return () => clearInterval(timer);
}

/** What `read` makes of the server's time. The component renders again only when that changes. */
export const useServerClock = <Value extends string | number | boolean | undefined>(
  clockLead: number,
  read: (now: number) => Value,
) =>
  useSyncExternalStore(
    subscribe,
    () => read(Date.now() + clockLead),
    () => read(renderTime()),
  );
