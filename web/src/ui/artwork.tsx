import { useId } from 'react';
import { DEFAULT_WORDS } from '#shared/discovery/site/words';
import { site } from '@/lib/site';

/** A five-pointed star, in a 40 by 40 box. */
export const STAR = 'M20 9l3.2 7.1 7.7.8-5.8 5.2 1.6 7.6-6.7-3.9-6.7 3.9 1.6-7.6-5.8-5.2 7.7-.8z';

export function Coin({ size = 24 }: { size?: number }) {
  return (
    <svg viewBox="0 0 40 40" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      <circle cx="20" cy="20" r="19" fill="var(--mantine-color-yellow-7)" />
      <circle cx="20" cy="20" r="15" fill="var(--mantine-color-yellow-4)" />
      {site.brand.icon ? (
        <path d={STAR} fill="var(--mantine-color-orange-9)" />
      ) : (
        <g fill="none" stroke="var(--mantine-color-orange-9)" strokeWidth="2">
          <ellipse cx="20" cy="20" rx="10" ry="4.5" transform="rotate(-35 20 20)" />
          <ellipse cx="20" cy="20" rx="10" ry="4.5" transform="rotate(35 20 20)" />
        </g>
      )}
    </svg>
  );
}

const FLASK = 'M15 4h10v11l9 16a3.5 3.5 0 0 1-3 5H9a3.5 3.5 0 0 1-3-5l9-16z';

const CROWN = 'M5 11l8 8 7-13 7 13 8-8-3 23H8z';

/** Fuel's symbol: a flask, or under another name a crown, filled to a share between 0 and 1. */
export function Flask({ fill, size = 26 }: { fill: number; size?: number }) {
  const clip = useId();
  const isFlask = site.brand.words.fuel === DEFAULT_WORDS.fuel;
  return (
    <svg viewBox="0 0 40 40" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      <clipPath id={clip}>
        <path d={isFlask ? FLASK : CROWN} />
      </clipPath>
      <rect
        y={36 - 28 * fill}
        width="40"
        height="40"
        fill="var(--mantine-primary-color-6)"
        clipPath={`url(#${clip})`}
      />
      <path
        d={isFlask ? `${FLASK}M12 4h16` : CROWN}
        fill="none"
        stroke="currentColor"
        strokeWidth="2.5"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

/** An open book on a tile, for a course. A bundle's has more tiles behind it. */
export function CourseTile({ isBundle, size }: { isBundle: boolean; size: number }) {
  return (
    <svg viewBox="0 0 52 52" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      {isBundle && <rect x="9" width="43" height="43" rx="10" fill="var(--mantine-color-teal-4)" />}
      <g transform={isBundle ? 'translate(0 7) scale(0.865)' : undefined}>
        <rect width="52" height="52" rx="12" fill="var(--mantine-color-teal-8)" />
        <path
          d="M26 18c-4-3-9-3-14-2v19c5-1 10-1 14 2 4-3 9-3 14-2V16c-5-1-10-1-14 2v19"
          fill="none"
          stroke="var(--mantine-color-white)"
          strokeWidth="2.5"
          strokeLinejoin="round"
        />
      </g>
    </svg>
  );
}
