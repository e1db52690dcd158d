export type Weight = 400 | 700;

const INDIAN_SCRIPTS = [
  'devanagari',
  'bengali',
  'tamil',
  'telugu',
  'kannada',
  'malayalam',
  'gujarati',
  'gurmukhi',
  'oriya',
];

const file = (family: string, subset: string, weight: Weight) =>
  `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`;

/** In fallback order. The stack copies the fonts next to every bundle that includes this file. */
export const fontFiles = (weight: Weight) => [
  file('noto-sans', 'latin', weight),
  file('noto-sans', 'latin-ext', weight),
  ...INDIAN_SCRIPTS.map((script) => file(`noto-sans-${script}`, script, weight)),
  ...['vietnamese', 'cyrillic', 'greek'].map((subset) => file('noto-sans', subset, weight)),
];
