/** Distinguishes TeX from the prices, shell variables and operators that also use a dollar sign. */

const COMMAND = /\\[a-zA-Z]{2,}|[_^]\{/;
const ENVIRONMENT = /\\begin\{([a-zA-Z]+\*?)\}/y;
const FUNCTION_NAME = /\b(?:arc)?(?:sin|cos|tan|cot|sec|cosec|log|exp|lim|max|min|mod|gcd|lcm|det)h?\b/g;
const PROSE = /\p{Ll}{3}|\p{Lo}|(?:^|\s)(?:an|as|at|if|in|is|it|of|on|or|so|to|vs)(?:\s|$)/u;
const OPERAND_BEFORE = /(?:^|[^\p{L}\d])(?:\p{Lu}|\d+) +$/u;
const OPERAND_AFTER = /^ +(?:\p{Lu}|\d+)(?![\p{L}\d])/u;
const NEIGHBOURHOOD = 12;

export const hasTexCommand = (text: string) => COMMAND.test(text);

const readsAsProse = (content: string) => PROSE.test(content.replace(FUNCTION_NAME, ''));

function isTexBetweenDollars(before: string, content: string, after: string) {
  const formula = content.trim();
  if (!formula || /`|\\[([]|\n\s*\n/.test(content.replaceAll('\\\\', ''))) return false;
  const isPadded = formula !== content;
  // "$5, or \alpha $6" has a command, but its second dollar begins a price.
  if (hasTexCommand(content)) return !(/^\d/.test(content) && /\s$/.test(content) && /^\d/.test(after));
  if (content.includes('\n') || /^[,;)\]}|]/.test(formula)) return false;
  // "P$Q$R" and "P$Q, R$S" are a reasoning question's own operator.
  if (
    /(?<![\p{L}\d])\p{Lu}$/u.test(before) &&
    /^\p{Lu}[^_^]*$/u.test(content) &&
    /^\p{Lu}(?!\p{L})/u.test(after)
  )
    return false;
  if (/^\d/.test(after)) return !isPadded && /^[_^]/.test(formula);
  // "$a+$b", "$HOME/$USER" and "$ 5, $ 10" end on a character that cannot end a formula.
  const stopsShort = formula.length > 1 && /(?<![_^\\])[-+*/=<>,.;:&([{]$/.test(formula);
  if (!isPadded) return !(stopsShort && /^[\p{L}_{(]/u.test(after));
  if (stopsShort || readsAsProse(formula) || /^[\p{L}_]/u.test(after)) return false;
  // "$5 $ 6" and "5$ + 6$" are prices, and "P $ Q $ R" is a reasoning question's own operator.
  if (/^[\d.,]+\s+$/.test(content) && /^ \d/.test(after)) return false;
  return !/\d$/.test(before) && !(OPERAND_BEFORE.test(before) && OPERAND_AFTER.test(after));
}

/** The next `closer` that no backslash escapes. A dollar within braces belongs to `\text{… $x$ …}`. */
function findClosingDelimiter(text: string, from: number, closer: string) {
  let [depth, first] = [0, -1];
  for (let at = from; at < text.length; at++) {
    if (text.startsWith(closer, at)) {
      if (depth <= 0 || closer !== '$') return at;
      if (first < 0) first = at;
    }
    if (text[at] === '\\') at++;
    else if (text[at] === '{') depth++;
    else if (text[at] === '}') depth--;
    // Unclosed braces make an invalid formula, which must still be found so that it is reported.
    if (first >= 0 && at - first > MAX_NESTED_TEXT) break;
  }
  return first;
}

const MAX_NESTED_TEXT = 2000;

function delimitersAt(text: string, at: number): [opener: string, closer: string] | undefined {
  if (text.startsWith('$$', at)) return ['$$', '$$'];
  if (text[at] === '$') return ['$', '$'];
  if (text.startsWith('\\(', at)) return ['\\(', '\\)'];
  if (text.startsWith('\\[', at)) return ['\\[', '\\]'];
  ENVIRONMENT.lastIndex = at;
  const [opener, name] = ENVIRONMENT.exec(text) ?? [];
  return opener ? [opener, `\\end{${name}}`] : undefined;
}

/** Returns a function that finds the end of the formula starting at an index of `text`, if there is one. */
export function formulaFinder(text: string) {
  const lacking = new Set<string>();
  return function formulaEnd(at: number) {
    const [opener, closer] = delimitersAt(text, at) ?? [];
    if (!opener || !closer || lacking.has(closer)) return undefined;
    const start = at + opener.length;
    const close = findClosingDelimiter(text, start, closer);
    if (close < 0) return void lacking.add(closer);
    const [content, end] = [text.slice(start, close), close + closer.length];
    const [before, after] = [
      text.slice(Math.max(0, at - NEIGHBOURHOOD), at),
      text.slice(end, end + NEIGHBOURHOOD),
    ];
    if (closer === '$') return isTexBetweenDollars(before, content, after) ? end : undefined;
    const isProse =
      closer === '$$' && !hasTexCommand(content) && /^\s.*\s$/s.test(content) && readsAsProse(content);
    return content.trim() && !isProse ? end : undefined;
  };
}

/** A formula without its delimiters, and whether it stands on a line of its own. */
export function readFormula(written: string) {
  if (written.startsWith('\\begin')) return { tex: written, isDisplayed: true };
  const width = /^(\$\$|\\)/.test(written) ? 2 : 1;
  return { tex: written.slice(width, -width), isDisplayed: /^(\$\$|\\\[)/.test(written) };
}
