/** The most pixels and bytes of each picture in a brand. All but a logo have exactly this size. */
export const BRAND_PICTURES = {
  logo: { width: 640, height: 160, bytes: 80_000 },
  icon: { width: 512, height: 512, bytes: 180_000 },
  smallIcon: { width: 192, height: 192, bytes: 40_000 },
  preview: { width: 1200, height: 630, bytes: 180_000 },
};

export type BrandPicture = keyof typeof BRAND_PICTURES;

/** A picture's name ends in its size, so that a page can keep room for it before it loads. */
export function sizeOfPicture(path: string) {
  const [, width, height] = /-(\d+)x(\d+)\.\w+$/.exec(path) ?? [];
  return { width: Number(width), height: Number(height) };
}

/** A wide logo spells out the name. Any other is an emblem, and has the name written beside it. */
export function isWordmark(logo: string) {
  const { width, height } = sizeOfPicture(logo);
  return width >= 2 * height;
}
