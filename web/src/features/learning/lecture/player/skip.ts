export const SKIP_SECONDS = 10;

export function skip(video: HTMLVideoElement, seconds: number) {
  if (video.readyState > 0)
    video.currentTime = Math.max(0, Math.min(video.duration, video.currentTime + seconds));
}
