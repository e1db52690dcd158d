import { ParseError, renderToString } from 'katex';
import 'katex/contrib/mhchem';
import { readFormula } from './find-tex';

const MAX_NESTING = 40;

/** The most tokens that a formula's own macros may expand to. */
const EXPANSION_BUDGET = 20_000;

/** What LaTeX and MathJax have, and KaTeX lacks. */
const MACROS = {
  '\\mbox': '\\text{#1}',
  '\\textsc': '\\text{#1}',
  '\\textsubscript': '${}_{\\text{#1}}$',
  '\\textsuperscript': '${}^{\\text{#1}}$',
  '\\ldotp': '.',
  '\\label': '\\@firstoftwo{}{#1}',
  '\\require': '\\@firstoftwo{}{#1}',
};

const MACRO_DEFINITION = /\\(?:def|gdef|let|(?:re)?newcommand|providecommand)(?![a-z])/i;

/** Macros with parameters, or expanded at definition, can grow exponentially and exhaust memory. */
const UNSAFE_MACRO = /(?<!\\)#\d|\\[ex]def(?![a-z])/i;

/** A command that would load a picture, make a link or set a style. */
class NotAllowed extends Error {}

function nestingOf(tex: string) {
  let [depth, deepest] = [0, 0];
  for (const [sign] of tex.matchAll(/\\left|\\right|\\.|[{}]/g)) {
    if (sign === '{' || sign === '\\left') deepest = Math.max(deepest, ++depth);
    else if (sign === '}' || sign === '\\right') depth--;
  }
  return deepest;
}

/** In TeX a bare `%` hides the rest of its line, which no one who writes `$50%$` in a question means. */
const escapePercentSigns = (tex: string) => tex.replace(/\\.|%/gs, (sign) => (sign === '%' ? '\\%' : sign));

/** A formula as HTML, or why it cannot be rendered. It never throws. */
export function renderFormula(written: string): { html: string } | { fault: string } {
  const { tex, isDisplayed } = readFormula(written);
  if (nestingOf(tex) > MAX_NESTING) return { fault: 'its brackets are nested too deeply' };
  const defines = MACRO_DEFINITION.test(tex) || UNSAFE_MACRO.test(tex.replace(/#\d/g, ''));
  if (defines && UNSAFE_MACRO.test(tex)) return { fault: 'it defines a command that takes arguments' };
  try {
    const html = renderToString(escapePercentSigns(tex), {
      displayMode: isDisplayed,
      // A copy, since a formula's own definitions are written into it.
      macros: { ...MACROS },
      maxExpand: defines ? Math.floor(EXPANSION_BUDGET / tex.length) : EXPANSION_BUDGET,
      maxSize: 20,
      strict: false,
      trust({ command }) {
        throw new NotAllowed(`${command} is not allowed`);
      },
    });
    return { html };
  } catch (error) {
    if (error instanceof NotAllowed) return { fault: error.message };
    return {
      fault: error instanceof ParseError ? describeKatexError(error.rawMessage) : 'it is too complex',
    };
  }
}

function describeKatexError(message: string) {
  const command = /^Undefined control sequence: (.*)/.exec(message)?.[1];
  if (command) return `${command} is not a known command`;
  if (/end of input|'EOF'|Extra \}|got '\}'/.test(message))
    return 'its brackets do not match, or a sign is out of place';
  return message.charAt(0).toLowerCase() + message.slice(1);
}
