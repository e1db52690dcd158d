import { useEffect, useState } from 'react';
import { SECOND } from '#shared/time';
import classes from './player.module.css';

const MOVE_EVERY = 12 * SECOND;

/** How far down the picture the mark goes, in per cent. Below that it would lie on a phone's controls. */
const LOWEST = 65;

const anywhere = () => ({ x: Math.round(100 * Math.random()), y: Math.round(LOWEST * Math.random()) });

/**
 * Drifts between random places, so that no crop or patch removes it from a recording. It keeps to the picture, whose
 * width by height is `ratio`, since the black bars around it can be cropped.
 */
export function Watermark({ text, ratio }: { text: string; ratio: number }) {
  const [{ x, y }, setPlace] = useState(anywhere);
  useEffect(() => {
    const timer = setInterval(() => setPlace(anywhere), MOVE_EVERY);
    return () => clearInterval(timer);
  }, []);
  return (
    <div className={classes.watermark} aria-hidden {...{ noautohide: '' }}>
      <div style={{ aspectRatio: ratio, width: `min(100cqw, 100cqh * ${ratio})` }}>
        <span data-watermark={text} style={{ left: `${x}%`, top: `${y}%`, translate: `${-x}% ${-y}%` }} />
      </div>
    </div>
  );
}
