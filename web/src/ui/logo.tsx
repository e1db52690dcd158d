import type { Fuel } from '#shared/commerce/fuel/rules';
import { site } from '@/lib/site';
import { tierClassOf } from './tiers';
import classes from './logo.module.css';

/** Two orbits around a nucleus, in the current colour, drawn in a 40 by 40 box. */
export function Atom() {
  return (
    <g fill="none" stroke="currentColor" strokeWidth="2">
      <ellipse cx="20" cy="20" rx="14" ry="6" transform="rotate(-35 20 20)" />
      <ellipse cx="20" cy="20" rx="14" ry="6" transform="rotate(35 20 20)" />
      <circle cx="20" cy="20" r="2" fill="currentColor" />
    </g>
  );
}

/** A subscriber's logo shows their plan. */
export function Logo({ fuel }: { fuel?: Fuel | null }) {
  return (
    <span className={fuel ? `${classes.logo} ${classes.tiered} ${tierClassOf(fuel.plan)}` : classes.logo}>
      <svg viewBox="0 0 40 40" className={classes.mark} aria-hidden>
        <Atom />
      </svg>
      <span className={classes.name}>
        {site.brand.name}
        {fuel && <small> {fuel.name ?? fuel.plan}</small>}
      </span>
    </span>
  );
}
