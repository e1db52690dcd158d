import { FUEL_TIERS } from '#shared/commerce/fuel/rules';
import tiers from './tiers.module.css';

const OTHER_TIERS = ['copper', 'cobalt', 'neon', 'argon', 'iodine', 'xenon'];

/** A number from 1 to 118, always the same for one plan. */
export const atomicNumberOf = (planId: string) =>
  1 + planId.split('').reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 118, 0);

/** The class that sets a Fuel plan's colours. */
export const tierClassOf = (planId: string) =>
  tiers[
    FUEL_TIERS.find((id) => id === planId) ?? OTHER_TIERS[atomicNumberOf(planId) % OTHER_TIERS.length] ?? ''
  ];
