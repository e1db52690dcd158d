import * as z from 'zod';
import { requiredText } from '../../api/fields';
import { capitalize } from './words';

const line = (max: number) =>
  requiredText(max)
    .regex(/^[^\p{Cc}]*$/u, 'Keep it to one line')
    .meta({ examples: ['Lakshya'] });

/** It stands in the Markdown of the default FAQ, so it has no punctuation that means something there. */
const word = requiredText(20)
  .regex(/^[\p{L}\p{M}\p{N} +'’-]+$/u, 'Use only letters, digits and spaces')
  .meta({ examples: ['Pass'] });

const picture = (ending: string, example = ending) =>
  z
    .string()
    .regex(new RegExp(`^/poster/site/[0-9a-f]{32}-${ending}$`), 'Not an uploaded picture of that kind')
    .meta({ examples: [`/poster/site/${'0'.repeat(32)}-${example}`] });

const logo = picture('\\d{1,3}x\\d{1,3}\\.png', '320x80.png');
const icon = picture('512x512\\.png', '512x512.png');

/** The brand as the operator edits it. */
export const savedBrand = z.object({
  name: line(40),
  tagline: line(120).optional(),
  color: z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/, 'Use a colour such as #1c5fd4')
    .toLowerCase()
    .meta({ examples: ['#1c5fd4'] })
    .optional(),
  words: z.object({ fuel: word.overwrite(capitalize), coin: word, coins: word }),
  logo: logo.optional(),
  darkLogo: logo.optional(),
  icon: icon.optional(),
  artwork: z
    .object({
      icon,
      smallIcon: picture('192x192\\.png', '192x192.png'),
      preview: picture('1200x630\\.jpeg', '1200x630.jpeg'),
    })
    .optional()
    .describe('What the console draws from the other fields when it saves them'),
});

export type SavedBrand = z.infer<typeof savedBrand>;
