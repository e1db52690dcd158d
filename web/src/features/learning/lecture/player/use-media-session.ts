import { useEffect } from 'react';
import { site } from '@/lib/site';
import { skip, SKIP_SECONDS } from './skip';

export interface NowPlaying {
  title: string;
  courseName: string;
  poster?: string;
  playNext?: () => void;
}

/** Names the lecture on the lock screen and in the notification shade, and gives them its controls. */
export function useMediaSession(
  video: HTMLVideoElement | null,
  { title, courseName, poster, playNext }: NowPlaying,
) {
  useEffect(() => {
    if (!video || !('mediaSession' in navigator)) return undefined;
    const { mediaSession } = navigator;
    const artwork = poster ? [{ src: poster }] : [];
    const handlers: Partial<Record<MediaSessionAction, MediaSessionActionHandler>> = {
      play: () => void video.play(),
      pause: () => video.pause(),
      seekbackward: ({ seekOffset = SKIP_SECONDS }) => skip(video, -seekOffset),
      seekforward: ({ seekOffset = SKIP_SECONDS }) => skip(video, seekOffset),
      seekto: ({ seekTime = 0 }) => skip(video, seekTime - video.currentTime),
      ...(playNext && { nexttrack: playNext }),
    };
    const actions = Object.keys(handlers) as MediaSessionAction[];
    mediaSession.metadata = new MediaMetadata({ title, album: courseName, artist: site.brand.name, artwork });
    for (const action of actions) mediaSession.setActionHandler(action, handlers[action] ?? null);
    return () => {
      mediaSession.metadata = null;
      for (const action of actions) mediaSession.setActionHandler(action, null);
    };
  }, [video, title, courseName, poster, playNext]);
}
