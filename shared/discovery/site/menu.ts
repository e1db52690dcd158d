import * as z from 'zod';
import { requiredText } from '../../api/fields';
import { destination, telegramLink, whatsAppLink } from './link-fields';

const MAX_LINKS = 20;

const menuLink = z.object({
  label: requiredText(40),
  to: destination,
  places: z
    .array(z.enum(['header', 'side', 'footer']))
    .min(1, 'Choose at least one')
    .max(3),
});

/** The operator's own entries in the header, the side menu and the footer. */
export const menu = z.object({
  links: z.array(menuLink).max(MAX_LINKS, `There can be ${MAX_LINKS} links at most`),
  whatsApp: whatsAppLink.optional(),
  telegram: telegramLink.optional(),
});

export type Menu = z.infer<typeof menu>;
export type MenuLink = z.infer<typeof menuLink>;
