import * as z from 'zod';

/** The brand as pages, mail and documents use it: what the operator saved, over the configuration. */
export const brand = z.object({
  name: z.string(),
  tagline: z.string().optional(),
  words: z.object({ fuel: z.string(), coin: z.string(), coins: z.string() }),
});

export type Brand = z.infer<typeof brand>;
