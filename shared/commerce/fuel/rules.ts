import { DAY } from '../../time';

/** The default plans, which have artwork of their own. */
export const FUEL_TIERS = ['thorium', 'uranium', 'plutonium', 'radium'] as const;

/** A default plan that the operator has renamed is their own. */
export const isElementPlan = ({ id, name }: { id: string; name: string }) =>
  FUEL_TIERS.some((tier) => tier === id && tier === name.toLowerCase());

export interface Fuel {
  /** The id of the plan that was bought or given last. */
  plan: string;
  /** Its name at that time. Absent before format 4. */
  name?: string;
  expiresAt: number;
}

export const DAYS_PER_MONTH = 30;
export const RENEWAL_DAYS = 14;

/** Badges are numbered from 1. */
export const BADGE_COUNT = 11;

export const isFuelActive = (fuel: Fuel | null | undefined, now: number): fuel is Fuel =>
  !!fuel && fuel.expiresAt > now;

export const daysLeft = ({ expiresAt }: Pick<Fuel, 'expiresAt'>, now: number) =>
  Math.max(0, Math.ceil((expiresAt - now) / DAY));

/** A subscriber may renew only in the plan's last days. The new period starts at the current expiry. */
export const mayBuyFuel = (fuel: Fuel | null | undefined, now: number) =>
  !fuel || daysLeft(fuel, now) <= RENEWAL_DAYS;
