import tiers from './tiers.module.css';

/** The class that sets a default plan's colours. */
export const tierClassOf = (planId: string) => tiers[planId];
