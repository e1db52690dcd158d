/** Converts MathML within a text to TeX. */
import { decodeHTMLStrict } from 'entities';
import { escapeHtml, type FormattedText } from '#shared/text/formats';
import { Unreadable } from '../../../../platform/file-problems';
import { childrenOf, parseXml, type XmlElement } from '../../../../platform/xml';
import {
  texAccent,
  texSymbols,
  texText,
  withTexDelimiters,
  texFenced,
  texFraction,
  texMatrix,
  texInFont,
  texRoot,
  texScripts,
  texStack,
  texUpright,
} from './tex';

const malformedError = () =>
  new Unreadable(
    'A formula in MathML is damaged, or nested too deeply. Write it in TeX, between \\( and \\).',
  );

function token({ name, text, attributes: { mathvariant } }: XmlElement) {
  const bare = text.replace(/^[ \t\n]+/, '').trimEnd() || (text.includes('\u00a0') ? ' ' : '');
  const isUpright = mathvariant === 'normal' || /^[a-z]{2,}$/i.test(bare);
  return texInFont(bare, mathvariant) ?? (isUpright && name !== 'mn' ? texUpright(bare) : texSymbols(bare));
}

const isFence = (element: XmlElement | undefined, signs: RegExp) =>
  element?.name === 'mo' && signs.test(element.text.trim());

/** Brackets grow around a table or a fraction. */
function row(children: XmlElement[]) {
  const [first, second, last] = children;
  const isTall = /^m(table|frac)$/.test(second?.name ?? '') && children.length <= 3;
  return second && isTall && isFence(first, /^[([{|‖]$/) && (!last || isFence(last, /^[)\]}|‖]?$/))
    ? texFenced(first?.text.trim() ?? '', toTex(second), last?.text.trim() ?? '')
    : children.map(toTex).join('');
}

function multiscripts([base, ...scripts]: XmlElement[]) {
  const divide = scripts.findIndex(({ name }) => name === 'mprescripts');
  const pairs = (list: XmlElement[]) =>
    list.map((below, at) => (at % 2 ? '' : texScripts('', toTex(below), toTex(list[at + 1])))).join('');
  const [after, before] = divide < 0 ? [scripts, []] : [scripts.slice(0, divide), scripts.slice(divide + 1)];
  return pairs(before) + toTex(base) + pairs(after);
}

function toTex(element?: XmlElement): string {
  if (!element) return '';
  const { name, children, attributes } = element;
  const part = (at: number) => toTex(children[at]);
  switch (name) {
    case 'mi':
    case 'mn':
    case 'mo':
      return token(element);
    case 'mtext':
    case 'ms':
      return texText(element.text);
    case 'mspace':
      return '\\ ';
    case 'mfrac':
      return texFraction(part(0), part(1), !/^0[a-z]*$/.test(attributes.linethickness ?? ''));
    case 'msqrt':
      return texRoot(row(children), '');
    case 'mroot':
      return texRoot(part(0), part(1));
    case 'msub':
    case 'msubsup':
      return texScripts(part(0), part(1), part(2));
    case 'msup':
      return texScripts(part(0), '', part(1));
    case 'munderover':
      return texStack(part(0), part(1), part(2));
    case 'munder':
    case 'mover': {
      const [base, isAbove] = [part(0), name === 'mover'];
      const accent = texAccent(base, children[1]?.text.trim() ?? '', isAbove);
      return accent ?? (isAbove ? texStack(base, '', part(1)) : texStack(base, part(1), ''));
    }
    case 'mmultiscripts':
      return multiscripts(children);
    case 'mfenced': {
      const { open = '(', close = ')', separators = ',' } = attributes;
      return texFenced(open, children.map(toTex).join(texSymbols(separators.trim().charAt(0))), close);
    }
    case 'mtable':
      return texMatrix(children.map((each) => childrenOf(each, 'mtd').map(toTex)));
    case 'menclose':
      return `\\${ENCLOSURES.find(([pattern]) => pattern.test(attributes.notation ?? ''))?.[1] ?? 'boxed'}{${row(children)}}`;
    case 'mphantom':
      return `\\phantom{${row(children)}}`;
    case 'semantics':
    case 'maction':
      return part(0);
    case 'apply':
    case 'mstack':
    case 'mlongdiv':
      throw new Unreadable(
        `A formula uses MathML's <${name}>, which cannot be drawn. Write it in TeX, between \\( and \\).`,
      );
    default:
      return texSymbols(element.text.trim()) + row(children);
  }
}

const ENCLOSURES: [RegExp, string][] = [
  [/strike/, 'cancel'],
  [/^top$/, 'overline'],
  [/^bottom$/, 'underline'],
  [/^radical$/, 'sqrt'],
];

function formulaOf(mathml: string) {
  // XML defines only five of HTML's named entities.
  const xml = mathml.replace(/&\w{2,30};/g, (entity) => escapeHtml(decodeHTMLStrict(entity)));
  const math = parseXml(xml, { damaged: malformedError });
  return withTexDelimiters(toTex(math), math.attributes.display === 'block');
}

/** A longer text is refused as too long, even with its formulas made shorter. */
const MAX_TEXT_LENGTH = 500_000;

/** Code is matched too, so that MathML within it is skipped. */
const CODE_OR_TAG = /`+|<(\/?)(?:\w{1,5}:)?math(?=[\s>])/g;

/** A question about MathML keeps its tags, as does a text declared as plain. */
export function convertMathml({ text, format }: FormattedText, stem: string): FormattedText {
  if (format === 'plain' || text.length > MAX_TEXT_LENGTH || !text.includes('math>')) return { text, format };
  if (!format && /(?<![/\w])MathML\b/.test(stem)) return { text, format };
  let [written, done, start, isCode] = ['', 0, -1, false];
  for (const { 0: found, 1: slash, index } of text.matchAll(CODE_OR_TAG)) {
    if (found.startsWith('`')) isCode = format !== 'html' && start < 0 && !isCode;
    else if (!slash && !isCode) start = index;
    else if (slash && start >= 0) {
      const end = index + found.length + 1;
      written += text.slice(done, start) + formulaOf(text.slice(start, end));
      [done, start] = [end, -1];
    }
  }
  const converted = written + text.slice(done);
  return { text: converted, format: format ?? (done > 0 && /&#?\w+;/.test(converted) ? 'html' : undefined) };
}
