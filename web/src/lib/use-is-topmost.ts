import { atom, useAtom } from 'jotai';
import { useEffect, useId } from 'react';

const overlaysAtom = atom<string[]>([]);

/** Whether no overlay has opened over this one. Left to Mantine, Escape closes a dialog and the drawer under it too. */
export function useIsTopmost() {
  const id = useId();
  const [overlays, setOverlays] = useAtom(overlaysAtom);
  useEffect(() => {
    setOverlays((open) => [...open, id]);
    return () => setOverlays((open) => open.filter((each) => each !== id));
  }, [id, setOverlays]);
  return !overlays.includes(id) || overlays.at(-1) === id;
}
