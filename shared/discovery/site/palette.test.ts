import fc from 'fast-check';
import { expect, it } from 'vitest';
import { paletteOf } from './palette';

const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);

function luminance(rgb) {
  const [red, green, blue] = rgb.map((each) =>
    each <= 0.04045 ? each / 12.92 : ((each + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

const contrast = (one, other) =>
  Math.max(luminance(one) / luminance(other), luminance(other) / luminance(one));

const mix = (one, share, other) => one.map((value, at) => share * value + (1 - share) * other[at]);

const [WHITE, BLACK, SURFACE, DARK_PAGE, DARK_SURFACE] = [
  '#ffffff',
  '#000000',
  '#f8f9fa',
  '#1f1f1f',
  '#2e2e2e',
].map(channels);

const anyColor = fc
  .integer({ min: 0, max: 0xff_ff_ff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

const EXTREMES = ['#ffff00', '#ffffff', '#000000', '#0000ff', '#00ff00', '#ff0000', '#00ffff', '#808080'];

it('meets AA for any colour, in each pair that the two themes make of its shades', () => {
  fc.assert(
    fc.property(anyColor, (color) => {
      const palette = paletteOf(color);
      expect(palette.join('')).toMatch(/^(#[0-9a-f]{6}){10}$/);
      const shade = palette.map(channels);
      const darkTint = mix(shade[6], 0.28, DARK_PAGE);
      const texts = [
        ...[WHITE, SURFACE, shade[1]].map((ground) => [shade[9], ground]),
        [mix(shade[9], 0.7, BLACK), shade[2]],
        [WHITE, shade[8]],
        ...[DARK_PAGE, DARK_SURFACE, darkTint].map((ground) => [shade[4], ground]),
        [shade[0], darkTint],
      ];
      for (const [text, ground] of texts) expect(contrast(text, ground)).toBeGreaterThanOrEqual(4.5);
      for (const fill of [shade[8], shade[7]])
        for (const page of [WHITE, DARK_PAGE]) expect(contrast(fill, page)).toBeGreaterThanOrEqual(3);
    }),
    { seed: 1, numRuns: 500, examples: EXTREMES.map((color) => [color]) },
  );
});

it('keeps a colour that can carry white text, and the hue of one that cannot', () => {
  expect(paletteOf('#1c5fd4')[9]).toBe('#1c5fd4');
  const [red, green, blue] = channels(paletteOf('#ffff00')[9]);
  expect(red).toBeCloseTo(green, 1);
  expect(blue).toBeLessThan(0.1);
});
