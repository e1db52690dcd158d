import { useEffect, useState } from 'react';
import { SECOND } from '#shared/time';
import classes from './player.module.css';

const MOVE_EVERY = 12 * SECOND;

const anywhere = () => ({ x: Math.round(100 * Math.random()), y: Math.round(100 * Math.random()) });

/** Drifts between random places, so that no crop or patch removes it from a recording. */
export function Watermark({ text }: { text: string }) {
  const [{ x, y }, setPlace] = useState(anywhere);
  useEffect(() => {
    const timer = setInterval(() => setPlace(anywhere), MOVE_EVERY);
    return () => clearInterval(timer);
  }, []);
  return (
    <div className={classes.watermark} aria-hidden {...{ noautohide: '' }}>
      <span data-watermark={text} style={{ left: `${x}%`, top: `${y}%`, translate: `${-x}% ${-y}%` }} />
    </div>
  );
}
