import * as z from 'zod';

/** What the operator may switch off. */
export const switches = z.object({
  coins: z.boolean(),
  certifications: z.boolean(),
  books: z.boolean(),
  donations: z.boolean(),
  careers: z.boolean(),
});

/** The optional parts that students see: each is switched on, and has something behind it. */
export const features = switches.extend({
  fuel: z.boolean(),
  elements: z.boolean().describe('The plans are named after chemical elements, and so the badges are too'),
  doubts: z.literal(true).optional().describe('Teachers take doubts, or have taken some'),
});
