import { useAtom } from 'jotai';
import { useEffect, useState } from 'react';
import { captionsAtom } from '@/lib/preferences';

const captionTracks = (video: HTMLVideoElement) =>
  Array.from(video.textTracks).filter(({ kind }) => kind === 'captions');

export function showCaptions(video: HTMLVideoElement, shown: number) {
  captionTracks(video).forEach((track, index) => (track.mode = index === shown ? 'showing' : 'disabled'));
}

/** Which track is showing, or -1. Whether one is showing carries over to the next lecture. */
export function useCaptions(video: HTMLVideoElement | null) {
  const [wanted, setWanted] = useAtom(captionsAtom);
  const [wantedAtFirst] = useState(wanted);
  const [shown, setShown] = useState(-1);

  useEffect(() => {
    if (!video || captionTracks(video).length === 0) return undefined;
    const follow = () => {
      const index = captionTracks(video).findIndex((track) => track.mode === 'showing');
      setShown(index);
      setWanted(index >= 0);
    };
    if (wantedAtFirst) showCaptions(video, 0);
    video.textTracks.addEventListener('change', follow);
    return () => video.textTracks.removeEventListener('change', follow);
  }, [video, wantedAtFirst, setWanted]);

  return shown;
}
