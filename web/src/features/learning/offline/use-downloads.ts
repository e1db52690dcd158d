import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import { useUserId } from '@/lib/me';
import { downloadsAtom, refreshDownloads } from '@/lib/offline/download-store';

/** The student's downloads on this device, as any tab changes them. Undefined until read. */
export function useDownloads() {
  const userId = useUserId();
  useEffect(() => void refreshDownloads(), [userId]);
  return useAtomValue(downloadsAtom);
}
