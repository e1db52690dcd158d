import * as z from 'zod';

/** The operator's own entries in the header, the side menu and the footer. */
export const menu = z.object({ links: z.array(z.object({ label: z.string(), to: z.string() })) });

export type Menu = z.infer<typeof menu>;
