import * as z from 'zod';

const optional = z.string().optional();

/** The brand as pages use it: what the operator saved, over the configuration. */
export const brand = z.object({
  name: z.string(),
  tagline: optional,
  words: z.object({ fuel: z.string(), coin: z.string(), coins: z.string() }),
  color: optional.describe('The primary colour, on which white text can be read'),
  palette: z.array(z.string()).optional().describe('Its ten shades, lightest first'),
  logo: optional,
  darkLogo: optional,
  icon: optional.describe('A PNG of 512 pixels a side'),
  smallIcon: optional.describe('A PNG of 192 pixels a side'),
  preview: optional.describe('A JPEG of 1200 by 630 pixels, for previews of links'),
});

export type Brand = z.infer<typeof brand>;

/** The brand's look on an invoice or a certificate. Each document keeps its own copy, and so never changes. */
export interface Letterhead {
  name: string;
  color?: string;
  logo?: string;
  icon?: string;
}
