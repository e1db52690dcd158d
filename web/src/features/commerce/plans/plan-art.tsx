import type { Pricing } from '#shared/commerce/orders/api';
import { Coin, CourseTile } from '@/ui/artwork';
import { atomicNumberOf, tierClassOf } from '@/ui/tiers';

const ATOMIC_NUMBERS = new Map(Object.entries({ thorium: 90, uranium: 92, plutonium: 94, radium: 88 }));

/** The initials of a name's first two words, written as an element's symbol: `Gs` for GATE Sprint. */
function symbolOf(name: string) {
  const [first = '', second = ''] = name.match(/(?<!\S)[\p{L}\p{N}]/gu) ?? [];
  return first.toUpperCase() + second.toLowerCase();
}

interface Props {
  plan: Pick<Pricing['plan'], 'id' | 'kind' | 'name' | 'courseIds'>;
  size?: number;
}

/** A Fuel plan as a tile from the periodic table, a coin for a pack, and a book for courses. */
export function PlanArt({ plan: { id, kind, name, courseIds = [] }, size = 52 }: Props) {
  if (kind === 'coins') return <Coin size={size} />;
  if (kind !== 'fuel') return <CourseTile isBundle={courseIds.length > 1} size={size} />;
  const symbol = symbolOf(name);
  return (
    <svg
      viewBox="0 0 52 52"
      width={size}
      height={size}
      className={tierClassOf(id)}
      fill="var(--tier-ink)"
      style={{ flex: 'none' }}
      aria-hidden
    >
      <rect width="52" height="52" rx="12" fill="var(--tier)" />
      <text x="7" y="14" fontSize="9" fontWeight="600">
        {ATOMIC_NUMBERS.get(id) ?? atomicNumberOf(id)}
      </text>
      <text x="27" y="39" fontSize={symbol.length > 1 ? 23 : 28} fontWeight="700" textAnchor="middle">
        {symbol}
      </text>
    </svg>
  );
}
