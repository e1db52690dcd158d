type Triple = [number, number, number];

/** Ten shades, lightest first, as Mantine takes a colour. */
export type Palette = string[];

/**
 * Contrast depends on luminance alone, so fixing each shade's luminance meets WCAG AA for every hue. Shade 4 is a link
 * on a dark page. Shade 8 is a button there: dark enough for white text, and light enough to stand out.
 */
const LUMINANCES = [0.93, 0.84, 0.68, 0.54, 0.42, 0.32, 0.25, 0.2, 0.155];

/** Shade 9 is a button or a link on a light page. A colour that is darker than this is used as it is. */
const DARKEST_LUMINANCE = 0.145;

/** The share of the colour's chroma that the lightest shades keep, so that they are tints. */
const TINTS = [0.12, 0.25, 0.45, 0.65, 0.85];

const dot = (one: Triple, other: Triple) => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];

const each = (values: Triple, change: (value: number) => number) => values.map(change) as Triple;

const transform = (rows: Triple[], values: Triple) => rows.map((row) => dot(row, values)) as Triple;

// The matrices between linear sRGB and Björn Ottosson's Oklab, in which a change of lightness keeps the hue.
const RGB_TO_LMS: Triple[] = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const LMS_TO_LAB: Triple[] = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];
const LAB_TO_LMS: Triple[] = [
  [1, 0.3963377774, 0.2158037573],
  [1, -0.1055613458, -0.0638541728],
  [1, -0.0894841775, -1.291485548],
];
const LMS_TO_RGB: Triple[] = [
  [4.0767416621, -3.3077115913, 0.2309699292],
  [-1.2684380046, 2.6097574011, -0.3413193965],
  [-0.0041960863, -0.7034186147, 1.707614701],
];

const toOklab = (rgb: Triple) => transform(LMS_TO_LAB, each(transform(RGB_TO_LMS, rgb), Math.cbrt));

const fromOklab = (lab: Triple) =>
  transform(
    LMS_TO_RGB,
    each(transform(LAB_TO_LMS, lab), (value) => value ** 3),
  );

const toLinear = (hex: string) =>
  each([1, 3, 5], (at) => {
    const value = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });

function toHex(rgb: Triple) {
  const encoded = each(rgb, (value) =>
    value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055,
  );
  return `#${encoded
    .map((value) =>
      Math.round(255 * value)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

const luminanceOf = (rgb: Triple) => dot([0.2126, 0.7152, 0.0722], rgb);

/** The largest number from 0 to 1 for which `holds` does, by bisection. */
function largest(holds: (value: number) => boolean) {
  let found = 0;
  for (let step = 0.5; step > 0.0005; step /= 2) if (holds(found + step)) found += step;
  return found;
}

/** The colour's hue at this luminance, with as much of its chroma as a screen can show there. */
function shadeOf([, a, b]: Triple, luminance: number, chroma = 1) {
  function at(lightness: number) {
    const withChroma = (share: number) => fromOklab([lightness, a * chroma * share, b * chroma * share]);
    return withChroma(largest((share) => withChroma(share).every((value) => value >= 0 && value <= 1)));
  }
  return toHex(at(largest((lightness) => luminanceOf(at(lightness)) <= luminance)));
}

/** The colour itself, or a darker one of its hue if white text could not be read on it. */
export function primaryShadeOf(color: string) {
  const rgb = toLinear(color);
  return luminanceOf(rgb) <= DARKEST_LUMINANCE ? color : shadeOf(toOklab(rgb), DARKEST_LUMINANCE);
}

export function paletteOf(color: string): Palette {
  const lab = toOklab(toLinear(color));
  return [
    ...LUMINANCES.map((luminance, shade) => shadeOf(lab, luminance, TINTS[shade])),
    primaryShadeOf(color),
  ];
}
