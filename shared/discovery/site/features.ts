import * as z from 'zod';

/** What the operator may switch off. */
export const switches = z.object({
  coins: z.boolean(),
  certifications: z.boolean(),
  books: z.boolean(),
  donations: z.boolean(),
  careers: z.boolean(),
});

export type Switches = z.infer<typeof switches>;

export const ALL_ON: Switches = {
  coins: true,
  certifications: true,
  books: true,
  donations: true,
  careers: true,
};

/** The optional parts that students see: each is switched on, and has something behind it. */
export const features = switches.extend({
  fuel: z.boolean(),
  elements: z.boolean().describe('The plans are named after chemical elements, and so the badges are too'),
  doubts: z.literal(true).optional().describe('Teachers take doubts, or have taken some'),
});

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
