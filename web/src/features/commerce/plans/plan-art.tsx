import { FUEL_TIERS } from '#shared/commerce/fuel/rules';
import { Coin } from '@/ui/artwork';
import tiers from '@/ui/tiers.module.css';

const ATOMIC_NUMBERS = { thorium: 90, uranium: 92, plutonium: 94, radium: 88 };

/** A Fuel tier as a tile from the periodic table, or a coin for a pack. */
export function PlanArt({ planId, size = 52 }: { planId: string; size?: number }) {
  const tier = FUEL_TIERS.find((name) => name === planId);
  if (!tier) return <Coin size={size} />;
  return (
    <svg
      viewBox="0 0 52 52"
      width={size}
      height={size}
      className={tiers[tier]}
      fill="var(--tier-ink)"
      style={{ flex: 'none' }}
      aria-hidden
    >
      <rect width="52" height="52" rx="12" fill="var(--tier)" />
      <text x="7" y="14" fontSize="9" fontWeight="600">
        {ATOMIC_NUMBERS[tier]}
      </text>
      <text x="27" y="39" fontSize="28" fontWeight="700" textAnchor="middle">
        {tier.charAt(0).toUpperCase()}
      </text>
    </svg>
  );
}
