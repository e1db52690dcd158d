import { useQuery } from '@tanstack/react-query';
import { msg } from '#shared/text/messages';

export const DEVICE_FULL = msg('This device is full. Free some space, then resume. Nothing has been lost.');

export const isDeviceFull = (error: unknown) =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

/** What the browser says that it will let the site store. The disk may fill sooner. */
export async function freeBytes() {
  // Safari before 17 cannot say.
  if (!('estimate' in navigator.storage)) return Infinity;
  const { quota = Infinity, usage = 0 } = await navigator.storage.estimate();
  return Math.max(0, quota - usage);
}

export const useFreeBytes = () =>
  useQuery({ queryKey: ['free-bytes'], queryFn: freeBytes, staleTime: 0 }).data;
