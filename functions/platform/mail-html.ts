import { escapeUTF8 } from 'entities/escape';
import type { Letterhead } from '#shared/discovery/site/brand';
import { sizeOfPicture } from '#shared/discovery/site/brand-pictures';

const PICTURE_HEIGHT = 40;

function heading({ name, color, logo, icon }: Letterhead, siteUrl: string) {
  const path = logo ?? icon;
  if (!path) return [];
  const { width, height } = sizeOfPicture(path);
  const size = `width="${Math.round((PICTURE_HEIGHT * width) / height)}" height="${PICTURE_HEIGHT}"`;
  const rule = color ? ` style="padding-bottom:12px;border-bottom:3px solid ${color}"` : '';
  return [`<p${rule}><img src="${siteUrl}${path}" alt="${escapeUTF8(name)}" ${size}></p>`];
}

/** `url` must be escaped already. */
export const mailLink = (url: string, label: string, { color }: Letterhead) =>
  `<a href="${url}"${color ? ` style="color:${color};font-weight:bold"` : ''}>${escapeUTF8(label)}</a>`;

/** A message's body, under the academy's logo and over its name. `paragraphs` are HTML. */
export const mailHtml = (paragraphs: string[], brand: Letterhead, siteUrl: string) =>
  [
    ...heading(brand, siteUrl),
    ...[...paragraphs, escapeUTF8(brand.name)].map((html) => `<p>${html}</p>`),
  ].join('\n');
