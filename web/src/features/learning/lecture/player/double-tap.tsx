import { useEffect, useState } from 'react';
import { t } from '#shared/text/messages';
import { skip, SKIP_SECONDS } from './skip';
import classes from './player.module.css';

/** The most between two taps of a run, and how long the label stays after the last. */
const RUN_GAP_MS = 400;

/** The share of the picture's width, on each side, in which a double tap skips. */
const SIDE = 0.35;

/** Tapping a side of the picture twice skips, and each further tap skips again. */
export function DoubleTap({ video }: { video: HTMLVideoElement | null }) {
  const [skipped, setSkipped] = useState(0);

  useEffect(() => {
    if (!video) return undefined;
    let last = { direction: 0, at: 0 };
    let timer: number | undefined;
    function onTap({ pointerType, offsetX, timeStamp }: PointerEvent) {
      if (pointerType !== 'touch' || !video) return;
      const place = offsetX / video.clientWidth;
      const direction = Number(place > 1 - SIDE) - Number(place < SIDE);
      const isRun = direction !== 0 && direction === last.direction && timeStamp - last.at < RUN_GAP_MS;
      last = { direction, at: timeStamp };
      if (!isRun) return;
      skip(video, direction * SKIP_SECONDS);
      setSkipped((before) => (before * direction > 0 ? before : 0) + direction * SKIP_SECONDS);
      clearTimeout(timer);
      timer = setTimeout(() => setSkipped(0), 2 * RUN_GAP_MS);
    }
    video.addEventListener('pointerup', onTap);
    return () => {
      clearTimeout(timer);
      video.removeEventListener('pointerup', onTap);
    };
  }, [video]);

  if (!skipped) return null;
  return (
    <output className={classes.skipped} data-side={skipped > 0 ? 'right' : 'left'} {...{ noautohide: '' }}>
      {skipped > 0 ? '+' : '−'}
      {t('{seconds} s', { seconds: Math.abs(skipped) })}
    </output>
  );
}
