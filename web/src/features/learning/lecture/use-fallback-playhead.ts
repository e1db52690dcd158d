import { useSetAtom } from 'jotai';
import { useLayoutEffect } from 'react';
import { useLocation } from 'react-router-dom';
import type { OutlineItem } from '#shared/content/catalog/api';
import { useOpenedItem } from '@/features/learning/items/opening';
import { playheadAtom } from '@/features/learning/items/playhead';
import { useMayOpen } from '@/lib/access';
import { useMe } from '@/lib/me';
import { resumePoint } from './player/resume';

/** A lecture that cannot be opened, offline or locked, still takes notes, at its resume position. */
export function useFallbackPlayhead(lecture: OutlineItem) {
  const { hash } = useLocation();
  const me = useMe();
  const opening = useOpenedItem(lecture.id, false);
  const isLocked = !useMayOpen(lecture) && !me.isLoading;
  const isClosed = !opening.data && (opening.isError || isLocked);
  const setPlayhead = useSetAtom(playheadAtom);

  // A layout effect, so that it has cleaned up before the player sets the playhead.
  useLayoutEffect(() => {
    if (!isClosed) return undefined;
    setPlayhead(resumePoint(lecture, hash));
    return () => setPlayhead(undefined);
  }, [isClosed, lecture, hash, setPlayhead]);
}
