import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canRender, splitByFont } from './fonts';
import { renderPdf, writeText } from './pdf';

const glyphsOf = (word) => splitByFont(word, 400).flatMap(({ font, text }) => font.layout(text).glyphs);

describe('text in a document', () => {
  it.each(['क्ष', 'ক্ষ', 'க்ஷ', 'క్ష', 'ಕ್ಷ', 'ക്ഷ', 'ક્ષ', 'ਪ੍ਰ', 'କ୍ଷ'])('joins the conjunct %s', (conjunct) => {
    const ids = glyphsOf(conjunct).map(({ id }) => id);
    expect(ids.length).toBeLessThan(3);
    expect(ids).not.toContain(0);
  });

  it.each([
    ['कि', 'क'],
    ['কি', 'ক'],
    ['கெ', 'க'],
  ])('draws the vowel of %s before its consonant', (syllable, consonant) => {
    expect(glyphsOf(syllable)[1].id).toBe(glyphsOf(consonant)[0].id);
  });

  it('knows what it cannot draw, and marks it', () => {
    expect(["Łucja D'Souza ₹", 'कुर्\u200dहाडे', '東京'].map(canRender)).toEqual([true, true, false]);
    expect(splitByFont('a東', 400)).toMatchObject([{ text: 'a\ufffd' }]);
  });

  it('is drawn whatever was typed, even marks and joiners in no sensible order', async () => {
    const inScript = (start) =>
      fc.array(
        fc.oneof(
          { weight: 9, arbitrary: fc.integer({ min: start, max: start + 0x7f }) },
          { weight: 1, arbitrary: fc.constantFrom(0x20, 0x200c, 0x200d) },
        ),
        { minLength: 40, maxLength: 60 },
      );
    const texts = fc.integer({ min: 0, max: 8 }).chain((script) => inScript(0x900 + script * 0x80));
    const pdf = await renderPdf({}, (page) => {
      for (const [index, codePoints] of fc.sample(texts, { seed: 1, numRuns: 90 }).entries()) {
        writeText(
          page,
          String.fromCodePoint(...codePoints),
          { x: 0, y: 0, width: 9999 },
          { size: 9, weight: index % 2 ? 700 : 400 },
        );
      }
    });
    expect(pdf.subarray(0, 5).toString()).toBe('%PDF-');
  });
});
