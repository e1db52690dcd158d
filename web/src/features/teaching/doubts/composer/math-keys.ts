import { msg } from '#shared/text/messages';

export interface MathKey {
  sign: string;
  name: string;
  /** TeX to insert, in which `[…]` is the part to type over. Without it, the sign itself is inserted. */
  tex?: string;
}

const SIGNS = {
  '×': msg('Multiplied by'),
  '÷': msg('Divided by'),
  '±': msg('Plus or minus'),
  '≠': msg('Not equal'),
  '≤': msg('At most'),
  '≥': msg('At least'),
  '∞': msg('Infinity'),
  '→': msg('Arrow'),
  '°': msg('Degrees'),
  π: msg('Pi'),
  θ: msg('Theta'),
  α: msg('Alpha'),
  λ: msg('Lambda'),
  μ: msg('Mu'),
  Δ: msg('Delta'),
  Ω: msg('Omega'),
};

export const MATH_KEYS: MathKey[] = [
  { sign: 'a/b', name: msg('Fraction'), tex: '\\frac{[a]}{b}' },
  { sign: 'x²', name: msg('Power'), tex: '{[x]}^{2}' },
  { sign: 'x₁', name: msg('Subscript'), tex: '{[x]}_{1}' },
  { sign: '√', name: msg('Square root'), tex: '\\sqrt{[x]}' },
  { sign: '∫', name: msg('Integral'), tex: '\\int_{a}^{b} [f(x)]\\,dx' },
  { sign: '∑', name: msg('Sum'), tex: '\\sum_{i=1}^{n} [i]' },
  { sign: 'lim', name: msg('Limit'), tex: '\\lim_{x \\to 0} [f(x)]' },
  { sign: 'Ā', name: msg('Bar'), tex: '\\overline{[A]}' },
  ...Object.entries(SIGNS).map(([sign, name]) => ({ sign, name })),
];

/** A text with the range that is selected in it. */
interface Edit {
  text: string;
  start: number;
  end: number;
}

/** Puts a key's formula around the selection, adding dollar signs unless the caret is in a formula already. */
export function pressKey({ text, start, end }: Edit, { sign, tex }: MathKey): Edit {
  const before = text.slice(0, start);
  const after = text.slice(end);
  if (!tex) return { text: before + sign + after, start: start + sign.length, end: start + sign.length };
  const [opening = '', sample = '', closing = ''] = tex.split(/[[\]]/);
  const dollar = (before.match(/(?<!\\)\$+/g)?.length ?? 0) % 2 ? '' : '$';
  // Two dollar signs together would begin a formula on a line of its own.
  const gap = (touches: boolean) => (dollar && touches ? ' ' : '');
  const head = before + gap(before.endsWith('$')) + dollar + opening;
  const part = text.slice(start, end) || sample;
  return {
    text: head + part + closing + dollar + gap(after.startsWith('$')) + after,
    start: head.length,
    end: head.length + part.length,
  };
}
