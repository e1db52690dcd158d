import { type Fuel, isElementPlan } from '#shared/commerce/fuel/rules';
import type { Brand } from '#shared/discovery/site/brand';
import { isWordmark, sizeOfPicture } from '#shared/discovery/site/brand-pictures';
import { site } from '@/lib/site';
import { tierClassOf } from './tiers';
import classes from './logo.module.css';

/** A name longer than these is set smaller, and wraps. */
const [LONG_NAME, VERY_LONG_NAME] = [16, 24];

/** Two orbits around a nucleus, in the current colour. */
function Atom() {
  return (
    <g fill="none" stroke="currentColor" strokeWidth="2">
      <ellipse cx="20" cy="20" rx="14" ry="6" transform="rotate(-35 20 20)" />
      <ellipse cx="20" cy="20" rx="14" ry="6" transform="rotate(35 20 20)" />
      <circle cx="20" cy="20" r="2" fill="currentColor" />
    </g>
  );
}

/** The academy's icon, or else the atom, drawn in a 40 by 40 box. */
export function Emblem() {
  const icon = site.brand.smallIcon ?? site.brand.icon;
  return icon ? (
    <image href={icon} x="7" y="7" width="26" height="26" className={classes.emblem} />
  ) : (
    <Atom />
  );
}

function Mark({ logo, darkLogo, icon, smallIcon = icon }: Brand) {
  const light = logo ?? darkLogo;
  if (light) {
    return (
      <>
        <img
          src={light}
          alt=""
          {...sizeOfPicture(light)}
          loading="lazy"
          className={classes.onLight}
          data-backed={!logo}
        />
        <img
          src={darkLogo ?? light}
          alt=""
          {...sizeOfPicture(darkLogo ?? light)}
          loading="lazy"
          className={classes.onDark}
          data-backed={!darkLogo}
        />
      </>
    );
  }
  if (smallIcon) return <img src={smallIcon} alt="" className={classes.mark} />;
  return (
    <svg viewBox="0 0 40 40" className={classes.mark} aria-hidden>
      <Atom />
    </svg>
  );
}

/** A subscriber's logo shows their plan. */
export function Logo({ fuel, brand = site.brand }: { fuel?: Fuel | null; brand?: Brand }) {
  const plan = fuel && { id: fuel.plan, name: fuel.name ?? fuel.plan };
  const isTiered = plan && isElementPlan(plan) && !brand.icon;
  const logo = brand.logo ?? brand.darkLogo;
  return (
    <span className={isTiered ? `${classes.logo} ${classes.tiered} ${tierClassOf(plan.id)}` : classes.logo}>
      <Mark {...brand} />
      <span
        className={logo && isWordmark(logo) ? classes.spelledOut : classes.name}
        data-length={[LONG_NAME, VERY_LONG_NAME].filter((length) => brand.name.length > length).length}
      >
        {brand.name}
        {plan && <small> {plan.name}</small>}
      </span>
    </span>
  );
}
