/** Fonts whose glyphs do not match their character codes. */

/** The Symbol font from code 0x20 and from 0xA0. */
const SYMBOL_LOW =
  ' !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεϕγηιφκλμνοπθρστυϖωξψζ{|}∼';
const SYMBOL_HIGH =
  '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭';

/** The characters that Word's AutoCorrect inserts for `-->` and the like, and ticks and boxes. */
const WINGDINGS: Partial<Record<number, string>> = {
  0x20: ' ',
  0x4a: '☺',
  0x6c: '●',
  0x6e: '■',
  0x6f: '□',
  0xa7: '▪',
  0xa8: '□',
  0xd8: '➢',
  0xdf: '←',
  0xe0: '→',
  0xe1: '↑',
  0xe2: '↓',
  0xe7: '⇐',
  0xe8: '⇒',
  0xf0: '⇨',
  0xf3: '⇔',
  0xfb: '✗',
  0xfc: '✓',
  0xfe: '☑',
};

export const isSymbolFont = (font = '') => /^(symbol|w[ei]\w{1,2}dings.*|mt extra)$/i.test(font);

export const isCodeFont = (font = '') =>
  /courier|consolas|\bmono|menlo|monaco|lucida console|\bcode\b/i.test(font) && !/monotype/i.test(font);

/** These fonts map Latin codes to Hindi glyphs, so their text is nonsense in any other font. */
export const isLegacyHindiFont = (font = '') =>
  /kruti ?dev|dev ?lys|chanakya|shusha|shree-?(dev|lipi)/i.test(font);

/** What a character of a symbol font shows, if that is known. Word stores it as it is, or with 0xF000 added. */
export function symbolOf(font: string, stored: number) {
  const code = stored >= 0xf000 && stored <= 0xf0ff ? stored - 0xf000 : stored;
  if (code > 0xff && (code < 0xe000 || code > 0xf8ff) && code <= 0xffff) return String.fromCharCode(code);
  if (/^symbol$/i.test(font)) return code < 0xa0 ? SYMBOL_LOW[code - 0x20] : SYMBOL_HIGH[code - 0xa0];
  return /^wingdings$/i.test(font) ? WINGDINGS[code] : undefined;
}
