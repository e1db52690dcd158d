/** Reads a run's text and formatting. */
import type { Mark } from '#shared/text/document';
import { quoted } from '../../../../platform/file-problems';
import type { XmlElement } from '../../../../platform/xml';
import type { Run } from '../paper/lines';
import { warningRun, errorRun } from './drawings';
import { isCodeFont, isLegacyHindiFont, isSymbolFont, symbolOf } from './fonts';
import type { Settings } from './styles';

/** In half points. Text raised or lowered by this much is a superscript or a subscript. */
const MIN_BASELINE_SHIFT = 4;

export const isOn = (settings: Settings, name: string) =>
  settings.has(name) && !/^(0|false|off|none)$/.test(settings.get(name)?.attributes.val ?? '');

/** Greys, white and black do not count as colours. */
const isColour = (hex = '') => /^[\da-f]{6}$/i.test(hex) && !/^(..)\1\1$/.test(hex);

export function runFormatOf(settings: Settings, usualFont = '') {
  const value = (name: string) => settings.get(name)?.attributes.val;
  const font = settings.get('rFonts')?.attributes.ascii ?? usualFont;
  const shift = Number(value('position'));
  const has: Record<Mark, boolean> = {
    code: isCodeFont(font) && font !== usualFont,
    sub: value('vertAlign') === 'subscript' || shift <= -MIN_BASELINE_SHIFT,
    sup: value('vertAlign') === 'superscript' || shift >= MIN_BASELINE_SHIFT,
    s: isOn(settings, 'strike') || isOn(settings, 'dstrike'),
    u: isOn(settings, 'u'),
    em: isOn(settings, 'i'),
    strong: isOn(settings, 'b'),
  };
  return {
    font,
    marks: (Object.keys(has) as Mark[]).filter((mark) => has[mark]),
    isColoured:
      isOn(settings, 'highlight') ||
      isColour(value('color')) ||
      isColour(settings.get('shd')?.attributes.fill),
  };
}

type RunFormat = ReturnType<typeof runFormatOf>;

function symbols(font: string, text: string, { marks, isColoured }: RunFormat): Run {
  const shown = text.split('').map((sign) => symbolOf(font, sign.charCodeAt(0)));
  return shown.includes(undefined)
    ? errorRun(`A sign in the font ${quoted(font)} cannot be read. Put it in again with Insert, Equation.`)
    : { text: shown.join(''), marks, isColoured };
}

function textRun(text: string, look: RunFormat): Run {
  const { font, marks, isColoured } = look;
  if (isSymbolFont(font)) return symbols(font, text, look);
  const message = `It is typed in the font ${quoted(font)}, which stores Hindi as Latin letters. Convert the text to Unicode.`;
  const faults = isLegacyHindiFont(font) && /[a-z]/i.test(text) ? [{ message, isFatal: true }] : undefined;
  // A Symbol font character keeps its private-use code when its font is changed.
  const shown = text.replace(/[\uf020-\uf0fe]/g, (sign) => symbolOf('Symbol', sign.charCodeAt(0)) ?? sign);
  return { text: shown.replaceAll('\n', ' '), marks, isColoured, faults };
}

/** What one child of a run shows, other than a drawing. A line break is a run of `\n`. */
export function readRunPart({ name, text, attributes }: XmlElement, look: RunFormat): Run | undefined {
  switch (name) {
    case 't':
      return textRun(text, look);
    case 'sym':
      return symbols(
        attributes.font ?? '',
        String.fromCharCode(Number.parseInt(attributes.char ?? '', 16)),
        look,
      );
    case 'tab':
    case 'ptab':
      return { text: '\t', marks: look.marks };
    case 'br':
    case 'cr':
      return { text: '\n', marks: [] };
    case 'noBreakHyphen':
      return { text: '-', marks: look.marks };
    case 'footnoteReference':
    case 'endnoteReference':
      return warningRun('A footnote is left out. If students need it, put it into the text.');
    case 'instrText':
      return fieldProblem(text);
    default:
      return undefined;
  }
}

/** Other fields are followed by the text that they show. */
export const fieldProblem = (instruction = '') =>
  /^\s*(eq|symbol)\b/i.test(instruction)
    ? errorRun(
        'It has a formula made with an EQ or SYMBOL field, which cannot be read. Type it again with Insert, Equation.',
      )
    : undefined;
