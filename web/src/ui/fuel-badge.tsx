import { msg, t } from '#shared/text/messages';
import { site } from '@/lib/site';
import { STAR } from './artwork';

/** The badges are the first eleven elements, each drawn with its electrons in their shells, or else stars in their colours. */
export const BADGES = [
  { name: msg('Hydrogen'), symbol: 'H', color: msg('Red') },
  { name: msg('Helium'), symbol: 'He', color: msg('Orange') },
  { name: msg('Lithium'), symbol: 'Li', color: msg('Pink') },
  { name: msg('Beryllium'), symbol: 'Be', color: msg('Green') },
  { name: msg('Boron'), symbol: 'B', color: msg('Grape') },
  { name: msg('Carbon'), symbol: 'C', color: msg('Gray') },
  { name: msg('Nitrogen'), symbol: 'N', color: msg('Indigo') },
  { name: msg('Oxygen'), symbol: 'O', color: msg('Cyan') },
  { name: msg('Fluorine'), symbol: 'F', color: msg('Teal') },
  { name: msg('Neon'), symbol: 'Ne', color: msg('Violet') },
  { name: msg('Sodium'), symbol: 'Na', color: msg('Blue') },
];

export const badgeName = ({ name, color }: { name: string; color: string }) =>
  site.features.elements ? t(name) : t('{color} star', { color: t(color) });

const SHELLS = [
  { radius: 11.5, before: 0, holds: 2 },
  { radius: 16.5, before: 2, holds: 8 },
  { radius: 21, before: 10, holds: 8 },
];

function Shell({ radius, electrons, turn }: { radius: number; electrons: number; turn: number }) {
  return (
    <g transform={`rotate(${turn})`}>
      <circle r={radius} fill="none" stroke="white" strokeOpacity="0.5" strokeWidth="0.7" />
      {Array.from({ length: electrons }, (_, index) => (
        <circle key={index} cy={-radius} r="1.9" transform={`rotate(${(360 * index) / electrons})`} />
      ))}
    </g>
  );
}

export function FuelBadge({ number, size }: { number: number; size: number }) {
  const badge = BADGES[number - 1];
  if (!badge) return null;
  const shade = (step: number) => `var(--mantine-color-${badge.color.toLowerCase()}-${step})`;
  return (
    <svg viewBox="-30 -30 60 60" width={size} height={size} fill="white" style={{ flex: 'none' }}>
      <title>{t('{name} badge', { name: badgeName(badge) })}</title>
      <path
        d="M0-28 24-14V14L0 28-24 14V-14z"
        fill={shade(7)}
        stroke={shade(4)}
        strokeWidth="3"
        strokeLinejoin="round"
      />
      {site.features.elements ? (
        <>
          {SHELLS.filter(({ before }) => number > before).map(({ radius, before, holds }) => (
            <Shell
              key={radius}
              radius={radius}
              electrons={Math.min(holds, number - before)}
              turn={before * 12}
            />
          ))}
          <circle r="8.5" fill={shade(9)} />
          <text y="3.3" textAnchor="middle" fontSize="9.5" fontWeight="700" aria-hidden>
            {badge.symbol}
          </text>
        </>
      ) : (
        <path d={STAR} transform="scale(1.5) translate(-20 -20)" />
      )}
    </svg>
  );
}
