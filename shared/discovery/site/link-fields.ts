import * as z from 'zod';
import { readLink, readTelegramLink, readWhatsAppLink } from '../../typed-link';

const MAX_LINK_LENGTH = 500;

/** Takes a link as people type it, and gives it as a browser needs it. */
const typedLink = (read: (typed: string) => string | undefined, advice: string, example: string) =>
  z
    .string()
    .trim()
    .overwrite((typed) => (typed.length > MAX_LINK_LENGTH ? typed : (read(typed) ?? typed)))
    .max(MAX_LINK_LENGTH, { abort: true })
    .refine(read, advice)
    .meta({ examples: [example] });

export const destination = typedLink(
  readLink,
  'Use a path on this site such as /about, a web address, an e-mail address or a mobile number',
  '/about',
);

export const whatsAppLink = typedLink(
  readWhatsAppLink,
  'Use a mobile number, or a link to a WhatsApp chat, group or channel',
  'https://wa.me/919876543210',
);

export const telegramLink = typedLink(
  readTelegramLink,
  'Use a username such as @name, a mobile number, or a t.me link',
  'https://t.me/example',
);
