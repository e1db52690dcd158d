import { IDLE_TIMEOUT, startIdleTimer } from '@/lib/timeout';

/** Long enough for hls.js to abandon one request and retry. By itself, it would retry for minutes. */
const STALL_LIMIT = 2 * IDLE_TIMEOUT;

const ACTIVITY_EVENTS = ['progress', 'timeupdate', 'play', 'seeking'];

/** A browser may load nothing for a hidden tab, or for a video that is paused. */
function isWaiting(video: HTMLVideoElement) {
  if (document.hidden || video.ended || video.readyState >= video.HAVE_FUTURE_DATA) return false;
  return !video.paused || (video.networkState === video.NETWORK_LOADING && video.buffered.length === 0);
}

/** Calls `onStalled` when a video is buffering and no data is arriving. Call `heard` when data arrives. */
export function watchStall(video: HTMLVideoElement, onStalled: () => void) {
  const silence = startIdleTimer(() => (isWaiting(video) ? onStalled() : silence.heard()), STALL_LIMIT);
  const listening = new AbortController();
  const { signal } = listening;
  for (const type of ACTIVITY_EVENTS) video.addEventListener(type, silence.heard, { signal });
  document.addEventListener('visibilitychange', silence.heard, { signal });
  function stop() {
    listening.abort();
    silence.stop();
  }
  return { heard: silence.heard, stop };
}
