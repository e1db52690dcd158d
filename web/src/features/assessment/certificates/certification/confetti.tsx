import type { CSSProperties } from 'react';
import classes from './confetti.module.css';

const PARTICLES = 10;
const COLORS = ['red', 'teal', 'yellow', 'grape', 'blue'];

/** One burst, from the top of whatever follows it. */
export function Confetti() {
  return (
    <div className={classes.burst} aria-hidden>
      {Array.from({ length: PARTICLES }, (_, index) => (
        <i
          key={index}
          style={
            {
              '--turn': `${index / PARTICLES}turn`,
              background: `var(--mantine-color-${COLORS[index % COLORS.length]}-6)`,
            } as CSSProperties
          }
        />
      ))}
    </div>
  );
}
