/** Word's equations (Office Math Markup Language) as TeX. */
import { childOf, childrenOf, type XmlElement } from '../../../../platform/xml';
import {
  texAccent,
  texSymbols,
  texText,
  texFenced,
  texFraction,
  texMatrix,
  texInFont,
  texRoot,
  texScripts,
  texStack,
  texUpright,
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
  if (isOn(run, 'nor')) return texText(text);
  const style = settingOf(run, 'sty');
  const write = (part: string) =>
    texInFont(part, settingOf(run, 'scr')) ??
    texInFont(part, style) ??
    (style === 'p' ? texUpright(part) : texSymbols(part));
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
        : texFraction(part('num'), part('den'), setting('type') !== 'noBar');
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return texScripts(part('e'), part('sub'), part('sup'));
    case 'sPre':
      return texScripts('', part('sub'), part('sup')) + part('e');
    case 'rad':
      return texRoot(part('e'), part('deg'));
    case 'nary':
      return texScripts(texSymbols(setting('chr') || '∫'), part('sub'), part('sup')) + part('e');
    case 'd': {
      const items = childrenOf(element, 'e').map((each) => contentOf(each));
      return texFenced(
        setting('begChr') ?? '(',
        items.join(texSymbols(setting('sepChr') ?? '|')),
        setting('endChr') ?? ')',
      );
    }
    case 'm':
      return texMatrix(
        childrenOf(element, 'mr').map((row) => childrenOf(row, 'e').map((cell) => contentOf(cell))),
      );
    case 'eqArr': {
      const rows = childrenOf(element, 'e').map((row) => [contentOf(row, true)]);
      return texMatrix(rows, rows.some(([row]) => row?.includes(' & ')) ? 'aligned' : 'matrix');
    }
    case 'func': {
      const name = part('fName');
      return `${/^[a-z]+$/i.test(name) ? texUpright(name) : name}${name.startsWith('\\mathrm') ? '\\,' : ''}${part('e')}`;
    }
    case 'limLow':
    case 'limUpp': {
      const [base, limit] = [part('e'), part('lim')];
      return element.name === 'limLow' ? texStack(base, limit, '') : texStack(base, '', limit);
    }
    case 'acc':
      return marked(part('e'), setting('chr') ?? '\u0302', true);
    case 'bar':
      return marked(part('e'), '¯', setting('pos') === 'top');
    case 'groupChr': {
      const [sign, isAbove, content] = [setting('chr') ?? '⏟', setting('pos') === 'top', part('e')];
      // In a reaction arrow, the arrow is the base and the conditions are set small above or below it.
      if (/[→←↔⇒⇌]/.test(sign)) return isAbove ? texStack(sign, content, '') : texStack(sign, '', content);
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
  texAccent(base, sign, isAbove) ??
  (isAbove ? texStack(base, '', texSymbols(sign)) : texStack(base, texSymbols(sign), ''));
