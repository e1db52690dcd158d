import { useSyncExternalStore } from 'react';
import { type Lockable, mayOpen } from '#shared/commerce/entitlements/access';
import { SECOND } from '#shared/time';
import { hasCode } from './api-error';
import { renderTime, serverTime } from './config';
import { useMe } from './me';

const listeners = new Set<() => void>();
let timer: number | undefined;

/** One timer serves a page of lock tags. It ticks, since a long timeout stands still while a phone sleeps. */
function subscribe(listener: () => void) {
  if (listeners.size === 0) timer = setInterval(() => listeners.forEach((notify) => notify()), SECOND);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(timer);
  };
}

export const useAtServerTime = <Value>(read: (now: number) => Value) =>
  useSyncExternalStore(
    subscribe,
    () => read(serverTime()),
    () => read(renderTime()),
  );

/** Turns false at the moment that access ends. For a paid item it is also false until the account has loaded. */
export function useMayOpen(item: Lockable) {
  const me = useMe().data;
  return useAtServerTime((now) => mayOpen(me, item, now));
}

/** Whether the student has the course of this id, which may be an item's, apart from Fuel. */
export const useHoldsCourse = (id: string) => useMayOpen({ id, paid: true, outsideFuel: true });

/** When the student's Fuel or one of their courses next ends. Undefined if nothing paid is open to them. */
export function useNextExpiry() {
  const me = useMe().data;
  const ends = [me?.fuel?.expiresAt ?? 0, ...Object.values(me?.courses ?? {})].toSorted((a, b) => a - b);
  return useAtServerTime((now) => ends.find((end) => end > now));
}

export const isLockedError = (error: unknown) =>
  hasCode(error, 'fuel_required') || hasCode(error, 'purchase_required');
