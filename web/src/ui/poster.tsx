import { type ReactNode, useState } from 'react';
import { site } from '@/lib/site';
import { Emblem } from './logo';
import { posterSrcSet } from './poster-sizes';
import classes from './poster.module.css';

interface Props {
  src?: string;
  /** The image's `sizes` attribute. */
  sizes: string;
  eager?: boolean;
  /** Laid over the picture. */
  children?: ReactNode;
}

/** A 16:9 picture. The academy's own artwork shows where there is none, or it cannot be loaded. */
export function Poster({ src, sizes, eager, children }: Props) {
  const [failed, setFailed] = useState<string>();
  return (
    <div className={classes.poster}>
      {src && src !== failed ? (
        <img
          src={src}
          srcSet={posterSrcSet(src)}
          sizes={sizes}
          alt=""
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager ? 'high' : undefined}
          data-same-for-all={eager || undefined}
          onError={() => setFailed(src)}
          // In a page from the server it may have failed before React was listening.
          ref={(image) => {
            if (image?.complete && image.naturalWidth === 0) setFailed(src);
          }}
        />
      ) : (
        <svg viewBox="-28 -7 96 54" className={classes.artwork} data-branded={!!site.brand.color} aria-hidden>
          <Emblem />
          <g fill="none" stroke="currentColor" strokeWidth="0.3" opacity="0.4">
            {[22, 32, 42, 52].map((radius) => (
              <circle key={radius} cx="20" cy="20" r={radius} />
            ))}
          </g>
        </svg>
      )}
      {children}
    </div>
  );
}
