import { isElementPlan } from '#shared/commerce/fuel/rules';
import type { Pricing } from '#shared/commerce/orders/api';
import { Coin, CourseTile, STAR } from '@/ui/artwork';
import { tierClassOf } from '@/ui/tiers';

const ATOMIC_NUMBERS = new Map(Object.entries({ thorium: 90, uranium: 92, plutonium: 94, radium: 88 }));

interface Props {
  plan: Pick<Pricing['plan'], 'id' | 'kind' | 'name' | 'courseIds'>;
  size?: number;
}

/** A default plan as a tile from the periodic table, any other as a star, a coin for a pack, and a book for courses. */
export function PlanArt({ plan: { id, kind, name, courseIds = [] }, size = 52 }: Props) {
  if (kind === 'coins') return <Coin size={size} />;
  if (kind !== 'fuel') return <CourseTile isBundle={courseIds.length > 1} size={size} />;
  const svg = {
    viewBox: '0 0 52 52',
    width: size,
    height: size,
    style: { flex: 'none' },
    'aria-hidden': true,
  };
  if (!isElementPlan({ id, name })) {
    return (
      <svg {...svg}>
        <rect width="52" height="52" rx="12" fill="var(--mantine-primary-color-filled)" />
        <path d={STAR} transform="scale(1.3)" fill="var(--mantine-color-white)" />
      </svg>
    );
  }
  return (
    <svg {...svg} className={tierClassOf(id)} fill="var(--tier-ink)">
      <rect width="52" height="52" rx="12" fill="var(--tier)" />
      <text x="7" y="14" fontSize="9" fontWeight="600">
        {ATOMIC_NUMBERS.get(id)}
      </text>
      <text x="27" y="39" fontSize="28" fontWeight="700" textAnchor="middle">
        {name.charAt(0).toUpperCase()}
      </text>
    </svg>
  );
}
