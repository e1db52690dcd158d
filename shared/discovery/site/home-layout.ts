/** The sections that every home page has, in their first order. They can be moved and hidden. */
export const STANDARD_SECTIONS = [
  'welcome',
  'latest',
  'materials',
  'streams',
  'certifications',
  'faculty',
  'fuel',
  'app',
] as const;

/** The sections that staff add, each as often as they like. */
export const ADDED_SECTIONS = ['banners', 'products', 'tests', 'results', 'testimonials', 'faq'] as const;

export type StandardKind = (typeof STANDARD_SECTIONS)[number];
export type AddedKind = (typeof ADDED_SECTIONS)[number];

export const DEFAULT_HOME = STANDARD_SECTIONS.map((kind) => ({ id: kind, kind }));

export const BANNER_SIZES = { wide: { width: 1440, height: 480 }, phone: { width: 800, height: 450 } };

export const MAX_BANNER_PICTURE = { ...BANNER_SIZES.wide, bytes: 180_000 };
