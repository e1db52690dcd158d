import * as z from 'zod';

/** The optional parts that students see: each is switched on, and has something behind it. */
export const features = z.object({
  fuel: z.boolean(),
  coins: z.boolean(),
  certifications: z.boolean(),
  books: z.boolean(),
  donations: z.boolean(),
  careers: z.boolean(),
});

export type Features = z.infer<typeof features>;
