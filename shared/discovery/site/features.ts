import type * as z from 'zod';
import type { features, switches } from './feature-fields';

export type Switches = z.infer<typeof switches>;

export const ALL_ON: Switches = {
  coins: true,
  certifications: true,
  books: true,
  donations: true,
  careers: true,
};

export type Features = z.infer<typeof features>;

/** Coins buy only certifications, so they go off with those. */
export const usesCoins = ({ coins, certifications }: Switches) => coins && certifications;

export const shownParts = (on: Switches, hasContent: Switches): Switches => ({
  coins: usesCoins(on),
  certifications: on.certifications && hasContent.certifications,
  books: on.books && hasContent.books,
  donations: on.donations && hasContent.donations,
  careers: on.careers && hasContent.careers,
});
