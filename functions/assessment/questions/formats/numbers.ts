import { withLatinDigits } from '#shared/text/digits';
import { quoted, Unreadable } from '../../../platform/file-problems';

const DIGITS = String.raw`(?:\d+(?:[.,]\d+)*\.?|\.\d+)`;
const NUMBER = String.raw`[-+]?${DIGITS}(?:e[-+]?\d+)?`;
const RANGE = new RegExp(String.raw`^(${NUMBER})(?: ?(to|से|\.\.|-|:|±|\+/?-) ?(${NUMBER}))?$`);
const POWER_OF_TEN = /(?:(?<=[\d.]) ?(?:[×x*·]|\\times) ?|(?<![\d.]))10 ?(?:\^|\*\*) ?[({]?([-+]?\d+)[)}]?/g;
const SUPERSCRIPT = /[⁺⁻]?[⁰¹²³⁴-⁹]+/g;

/** Rounded, because 0.3 - 0.1 is not quite 0.2, and a student who gives 0.2 is right. */
export const rangeAround = (middle: number, margin: number) =>
  [middle - margin, middle + margin].map((end) => Number(end.toPrecision(14))) as [number, number];

function readNumber(text: string) {
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    throw new Unreadable(
      `The answer ${quoted(text)} could be read in two ways. Write ${text.replace(',', '')} or ${text.replace(',', '.')}.`,
    );
  }
  const grouped = /^[-+]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/.test(text);
  return Number(grouped ? text.replaceAll(',', '') : text.replace(',', '.'));
}

/** Normalises signs and powers of ten: `6.3×10⁻⁷` becomes `6.3e-7`. */
const normalizeNumber = (written: string) =>
  withLatinDigits(written)
    .replace(SUPERSCRIPT, (power) => `^${power.normalize('NFKC')}`)
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/(?<=^|to )- /g, '-')
    .replace(/^(?:\$|\\\()(.*)(?:\$|\\\))$/, '$1')
    .replace(/^[[(](.*)[\])]$/, (whole, inner: string) => (/[()]|,/.test(inner) ? whole : inner))
    .replace(POWER_OF_TEN, (found, power: string) => `${found.startsWith('10') ? 1 : ''}e${power}`)
    .trim();

function rejectAmbiguous(written: string, text: string) {
  const percent = Number(/^([-+]?[\d.]+) ?%$/.exec(text)?.[1]);
  if (text.includes('%')) {
    const readings = Number.isNaN(percent)
      ? 'a percentage or a fraction'
      : `${percent} or ${rangeAround(percent / 100, 0)[0]}`;
    throw new Unreadable(
      `The answer ${quoted(written)} could mean ${readings}. Write the number that a student should type, without the % sign.`,
    );
  }
  if (/^[-+]?\d+( \d+)? ?\/ ?\d+$/.test(text) || /^\d+:\d\d(:\d\d)?$/.test(text)) {
    throw new Unreadable(
      `The answer ${quoted(written)} is not a decimal, which is what a student types. Write it as one, or as a range such as 0.33 to 0.34.`,
    );
  }
}

/** `4.5`, `6.3×10^-7`, `4.4 to 4.6`, `4.4..4.6`, `4.4 - 4.6` or `4.5 ± 0.1`. */
export function readRange(written: string): [number, number] {
  const text = normalizeNumber(written);
  rejectAmbiguous(written, text);
  const [, from, joint = '', to = from] = RANGE.exec(text.replace('..', ' .. ').replace(/ +/g, ' ')) ?? [];
  const [first = NaN, second = NaN] =
    from && to && (joint !== ':' || text.includes('.')) ? [from, to].map(readNumber) : [];
  if (Number.isNaN(first + second)) {
    throw new Unreadable(
      `The question has no options, and its answer ${quoted(written)} is not a number. Add options, or write 4.5 or 4.4 to 4.6. For an answer in words, use a table whose kind column says short.`,
    );
  }
  return /[±+]/.test(joint) ? rangeAround(first, second) : [first, second];
}
