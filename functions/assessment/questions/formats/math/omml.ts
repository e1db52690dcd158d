/** Word's equations (Office Math Markup Language) as TeX. */
import { childOf, childrenOf, type XmlElement } from '../../../../platform/xml';
import {
  accented,
  asSigns,
  asText,
  fenced,
  fraction,
  grid,
  inFont,
  root,
  scripted,
  stacked,
  upright,
} from './tex';

/** A setting that is present without a value is on. */
function settingOf(element: XmlElement, name: string) {
  const settings = childrenOf(element, `${element.name}Pr`).flatMap((each) => childrenOf(each, name));
  return settings[0] && (settings[0].attributes.val ?? 'on');
}

const isOn = (element: XmlElement, name: string) => /^(on|1|true)$/.test(settingOf(element, name) ?? '');

function runToTex(run: XmlElement, isAligned: boolean) {
  const text = childrenOf(run, 't')
    .map((each) => each.text)
    .join('');
  if (isOn(run, 'nor')) return asText(text);
  const style = settingOf(run, 'sty');
  const write = (part: string) =>
    inFont(part, settingOf(run, 'scr')) ??
    inFont(part, style) ??
    (style === 'p' ? upright(part) : asSigns(part));
  return isAligned ? text.split('&').map(write).join(' & ') : write(text);
}

const contentOf = (element?: XmlElement, isAligned = false): string =>
  element?.children
    .map((child) => (child.name === 'r' ? runToTex(child, isAligned) : ommlToTex(child)))
    .join('') ?? '';

export function ommlToTex(element: XmlElement): string {
  const part = (name: string) => (isOn(element, `${name}Hide`) ? '' : contentOf(childOf(element, name)));
  const setting = (name: string) => settingOf(element, name);
  switch (element.name) {
    case 'f':
      return /lin|skw/.test(setting('type') ?? '')
        ? ['num', 'den'].map((name) => grouped(part(name))).join('/')
        : fraction(part('num'), part('den'), setting('type') !== 'noBar');
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return scripted(part('e'), part('sub'), part('sup'));
    case 'sPre':
      return scripted('', part('sub'), part('sup')) + part('e');
    case 'rad':
      return root(part('e'), part('deg'));
    case 'nary':
      return scripted(asSigns(setting('chr') || '∫'), part('sub'), part('sup')) + part('e');
    case 'd': {
      const items = childrenOf(element, 'e').map((each) => contentOf(each));
      return fenced(
        setting('begChr') ?? '(',
        items.join(asSigns(setting('sepChr') ?? '|')),
        setting('endChr') ?? ')',
      );
    }
    case 'm':
      return grid(
        childrenOf(element, 'mr').map((row) => childrenOf(row, 'e').map((cell) => contentOf(cell))),
      );
    case 'eqArr': {
      const rows = childrenOf(element, 'e').map((row) => [contentOf(row, true)]);
      return grid(rows, rows.some(([row]) => row?.includes(' & ')) ? 'aligned' : 'matrix');
    }
    case 'func': {
      const name = part('fName');
      return `${/^[a-z]+$/i.test(name) ? upright(name) : name}${name.startsWith('\\mathrm') ? '\\,' : ''}${part('e')}`;
    }
    case 'limLow':
    case 'limUpp': {
      const [base, limit] = [part('e'), part('lim')];
      return element.name === 'limLow' ? stacked(base, limit, '') : stacked(base, '', limit);
    }
    case 'acc':
      return marked(part('e'), setting('chr') ?? '\u0302', true);
    case 'bar':
      return marked(part('e'), '¯', setting('pos') === 'top');
    case 'groupChr': {
      const [sign, isAbove, content] = [setting('chr') ?? '⏟', setting('pos') === 'top', part('e')];
      // In a reaction arrow, the arrow is the base and the conditions are set small above or below it.
      if (/[→←↔⇒⇌]/.test(sign)) return isAbove ? stacked(sign, content, '') : stacked(sign, '', content);
      return marked(content, sign, isAbove);
    }
    case 'borderBox':
      return `\\${isOn(element, 'strikeBLTR') || isOn(element, 'strikeTLBR') ? 'cancel' : 'boxed'}{${part('e')}}`;
    case 'phant':
      return setting('show') && !isOn(element, 'show') ? `\\phantom{${part('e')}}` : part('e');
    case 'del':
    case 'moveFrom':
      return '';
    default:
      return element.name.endsWith('Pr') ? '' : contentOf(element);
  }
}

/** On one line, a + b over c needs brackets. */
const grouped = (tex: string) => (/.[-+]/.test(tex) && !tex.startsWith('\\left') ? `(${tex})` : tex);

const marked = (base: string, sign: string, isAbove: boolean) =>
  accented(base, sign, isAbove) ??
  (isAbove ? stacked(base, '', asSigns(sign)) : stacked(base, asSigns(sign), ''));
