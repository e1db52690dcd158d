import { useEffect, useState } from 'react';
import { protectedVideoOf, videoKeyUrl } from '#shared/content/media/protection';
import { api } from '@/lib/api';
import { warmCache } from './warm-cache';

/** A protected video's key, and the address by which its playlists name it. */
export interface VideoKey {
  url: string;
  bytes: Promise<ArrayBuffer>;
}

function requestKey(playlistUrl?: string): VideoKey | undefined {
  const video = protectedVideoOf(playlistUrl);
  if (video && playlistUrl) warmCache(playlistUrl);
  return video && { url: videoKeyUrl(video), bytes: api.learning.getVideoKey(video) };
}

/** Asks for the key at once, so that it arrives while the player's code and the playlists do. */
export function useVideoKey(playlistUrl?: string) {
  const ask = () => ({ playlistUrl, videoKey: requestKey(playlistUrl) });
  const [asked, setAsked] = useState(ask);
  const [failed, setFailed] = useState<{ videoKey: VideoKey; error: unknown }>();
  const { videoKey } = asked;
  if (asked.playlistUrl !== playlistUrl) setAsked(ask);

  useEffect(() => {
    videoKey?.bytes.catch((error: unknown) => setFailed({ videoKey, error }));
  }, [videoKey]);

  return {
    videoKey,
    error: failed?.videoKey === videoKey ? failed?.error : undefined,
    askAgain: () => setAsked(ask()),
  };
}
