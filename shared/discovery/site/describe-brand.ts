import type { Brand } from './brand';
import { paletteOf } from './palette';
import type { SavedBrand } from './saved-brand';

export function describeBrand({
  name,
  tagline,
  words,
  color,
  logo,
  darkLogo,
  icon,
  artwork,
}: SavedBrand): Brand {
  const palette = color ? paletteOf(color) : undefined;
  return { name, tagline, words, color: palette?.at(-1), palette, logo, darkLogo, icon, ...artwork };
}
