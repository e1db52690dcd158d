import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { fontFiles, type Weight } from './font-files';

const { resolve } = createRequire(import.meta.url);
const fontCache = new Map<string, Font>();
const FONT_FILES = { 400: fontFiles(400), 700: fontFiles(700) };
const graphemes = new Intl.Segmenter();

/** Zero-width joiners only affect shaping and are never rendered, so a font need not have them. */
const JOINERS = /\u200c|\u200d/g;

/** Unicode's replacement character, for what no font has. */
const REPLACEMENT_CHARACTER = '\ufffd';

/** Bengali's vowel signs E and AI have a form for the start of a word, which fontkit also uses inside one. */
function keepInitialFormsFirst(font: Font) {
  const layout = font.layout.bind(font);
  font.layout = (text) => {
    const [initial, run] = [layout(text), layout(text, { init: false })];
    run.glyphs.splice(0, 1, ...initial.glyphs.slice(0, 1));
    run.positions.splice(0, 1, ...initial.positions.slice(0, 1));
    return run;
  };
}

function openFont(file: string) {
  const known = fontCache.get(file);
  if (known) return known;
  const font = create(readFileSync(resolve(file))) as Font;
  // fontkit caches a glyph with the code points of its first lookup, and shapes by those. Embedding looks up
  // component glyphs with none, which would corrupt the next document, so fill the cache first.
  for (const codePoint of font.characterSet) font.glyphForCodePoint(codePoint);
  if (file.includes('bengali')) keepInitialFormsFirst(font);
  fontCache.set(file, font);
  return font;
}

function fileFor(grapheme: string, weight: Weight) {
  const codePoints = Array.from(grapheme.replace(JOINERS, ''), (character) => character.codePointAt(0) ?? 0);
  return FONT_FILES[weight].find((file) =>
    codePoints.every((each) => openFont(file).hasGlyphForCodePoint(each)),
  );
}

/** Leaves out invisible formatting, such as the direction marks that come with text copied from a phone's contacts. */
export const graphemesOf = (text: string) =>
  Array.from(graphemes.segment(text), ({ segment }) => segment).filter((each) => !/^\p{Cf}+$/u.test(each));

export const canRender = (text: string) => graphemesOf(text).every((grapheme) => fileFor(grapheme, 400));

export interface FontRun {
  text: string;
  font: Font;
  /** Identifies the font, since the fonts' own names are not unique. */
  file: string;
}

/** Splits a text where its font changes. Each run is shaped whole, as conjuncts and vowel signs require. */
export function splitByFont(text: string, weight: Weight): FontRun[] {
  const runs: FontRun[] = [];
  for (const grapheme of graphemesOf(text)) {
    const found = fileFor(grapheme, weight);
    const file = found ?? (fileFor(REPLACEMENT_CHARACTER, weight) as string);
    const drawn = found ? grapheme : REPLACEMENT_CHARACTER;
    const last = runs.at(-1);
    if (last?.file === file) last.text += drawn;
    else runs.push({ text: drawn, font: openFont(file), file });
  }
  return runs;
}
