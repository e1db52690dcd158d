import { describe, expect, it } from 'vitest';
import { FONT_LETTERS } from '#shared/assessment/certificates/font-letters';
import { canRender, splitByFont } from '../../../platform/documents/fonts';

describe('the fonts', () => {
  it('have every letter and mark that a name may hold', () => {
    const allowed = Array.from({ length: 0x3000 }, (_, code) => String.fromCodePoint(code)).filter(
      (letter) => /[\p{L}\p{M}]/u.test(letter) && FONT_LETTERS.some((letters) => letters.test(letter)),
    );
    expect(allowed.length).toBeGreaterThan(1500);
    expect([...allowed, "'", '’', '-'].filter((letter) => !canRender(letter))).toEqual([]);
  });

  it.each([
    ['Devanagari', 'क्ष'],
    ['Bengali', 'ক্ষ'],
    ['Tamil', 'ஸ்ரீ'],
    ['Telugu', 'క్ష'],
  ])('join a %s conjunct into one glyph', (_, conjunct) => {
    expect(splitByFont(conjunct, 700).flatMap(({ font, text }) => font.layout(text).glyphs)).toHaveLength(1);
  });

  it("give Bengali's vowel sign E its initial form at the start of a word, and only there", () => {
    const [{ font, text }] = splitByFont('দেবেশ', 700);
    const plain = font.glyphForCodePoint(0x9c7).id;
    expect(font.layout(text).glyphs.map(({ id }) => id === plain)).toEqual([
      false,
      false,
      true,
      false,
      false,
    ]);
  });
});
