import { fetchWithIdleTimeout } from '@/lib/timeout';
import { inlinePlaylists } from './inline-playlists';
import type { VideoKey } from './video-key';

async function readText(url: string) {
  const reply = await fetchWithIdleTimeout(url);
  if (!reply.ok) throw new Error(`The playlist gave ${reply.status}.`);
  return reply.text();
}

/** iPhones before iOS 17.1 have no Media Source, but play HLS themselves and choose the quality. */
export async function playNatively(video: HTMLVideoElement, url: string, startAt: number, key?: VideoKey) {
  const source = key
    ? await inlinePlaylists(new URL(url, location.href).href, await key.bytes, readText)
    : url;
  video.addEventListener('loadedmetadata', () => (video.currentTime = startAt), { once: true });
  video.setAttribute('src', source);
}
