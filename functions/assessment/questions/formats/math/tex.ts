/** TeX builders for Word equations and MathML. Their output has no `<` or `>`, so it is safe in HTML. */

const tableOf = (pairs: string) =>
  new Map(pairs.split(/\s+/).map((pair) => [pair.charAt(0), pair.slice(1)] as const));

const SIGNS = tableOf(String.raw`\\backslash {\{ }\} #\# $\$ %\% &\& _\_ ^\wedge ~\sim <\lt >\gt −- –- ∆\Delta
  µ\mu Ω\Omega ⅆd ⅇe ⅈi ·\cdot ∙\cdot √\surd ‖\| 〈\langle 〉\rangle ⟦\llbracket ⟧\rrbracket ’'`);

const TEXT_SIGNS = tableOf(String.raw`\\textbackslash{} {\{ }\} #\# $\$ %\% &\&{} _\_ ^\textasciicircum{}
  ~\textasciitilde{} <\textless{} >\textgreater{}`);

const INVISIBLE = /[\u200b\u2061-\u2064\ufeff]/g;

const FUNCTION =
  /^(?:(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan|cot)h|cot|sec|csc|cosec|log|ln|lg|exp|lim|max|min|det|gcd|deg|arg|dim)$/;

export const texText = (text: string) =>
  text &&
  `\\text{${text
    .replace(INVISIBLE, '')
    .replace(/\s/g, ' ')
    .replace(/[^\w ]|_/g, (sign) => TEXT_SIGNS.get(sign) ?? sign)}}`;

export const texSymbols = (text: string) =>
  text.replace(INVISIBLE, '').replace(/\p{Lo}[\p{Lo}\p{M}]*|(?<=\d),(?=\d{2})|[^a-z\d]/giu, (sign) => {
    if (/\p{Lo}/u.test(sign)) return texText(sign);
    if (/\s/.test(sign)) return /[\u2004-\u200a]/.test(sign) ? '\\,' : '\\ ';
    const command = SIGNS.get(sign);
    return command ? command + (/\\[a-z]|&/i.test(command) ? ' ' : '') : sign;
  });

/** Letters that are not italic: a function's name, a unit or an element. */
export function texUpright(text: string) {
  if (FUNCTION.test(text.trim())) return `\\${text.trim()} `;
  return /[a-z]/i.test(text) ? `\\mathrm{${texSymbols(text)}}` : texSymbols(text);
}

const FONTS: [RegExp, string][] = [
  [/double-struck/, 'mathbb'],
  [/script/, 'mathcal'],
  [/fraktur/, 'mathfrak'],
  [/^(bold-italic|bi)$/, 'boldsymbol'],
  [/^(bold|b)$/, 'mathbf'],
];

export function texInFont(text: string, font = '') {
  const command = FONTS.find(([pattern]) => pattern.test(font))?.[1];
  return command && `\\${command}{${texSymbols(text)}}`;
}

/** A base needs braces unless it is one symbol: braces around a sum or a limit would move its limits. */
export function texScripts(base: string, below: string, above: string) {
  const whole = /^(\\[a-z]+ ?|[^'])$/iu.test(base) ? base : `{${base}}`;
  return whole + (below && `_{${below}}`) + (above && `^{${above}}`);
}

const DELIMITER = /^[()[\]{}|‖⟨⟩〈〉⌊⌋⌈⌉/]?$/;

export function texFenced(open: string, content: string, close: string) {
  if (!DELIMITER.test(open) || !DELIMITER.test(close)) return texSymbols(open) + content + texSymbols(close);
  return `\\left${texSymbols(open) || '.'}${content}\\right${texSymbols(close) || '.'}`;
}

export const texRoot = (content: string, degree: string) => `\\sqrt${degree && `[{${degree}}]`}{${content}}`;

export const texFraction = (top: string, bottom: string, hasBar = true) =>
  hasBar ? `\\frac{${top}}{${bottom}}` : `\\genfrac{}{}{0pt}{}{${top}}{${bottom}}`;

/** A row that began with `[` would be read as the height of the gap above it. */
export const texMatrix = (rows: string[][], environment = 'matrix') =>
  `\\begin{${environment}}${rows.map((cells) => cells.join(' & ')).join(' \\\\ {}')}\\end{${environment}}`;

const MARKS_ABOVE =
  tableOf(`\u0302hat ^hat ˆhat \u0303tilde ~tilde ˜tilde \u0304overline \u0305overline ¯overline ‾overline
  ―overline _overline \u0307dot ˙dot \u0308ddot ¨ddot \u20dbdddot \u030ccheck \u0306breve \u0301acute \u0300grave
  \u20d7vec →vec \u20d1vec \u20d6overleftarrow ←overleftarrow \u20e1overleftrightarrow ↔overleftrightarrow ⏞overbrace`);
const MARKS_BELOW = tableOf('_underline \u0332underline ¯underline ‾underline ―underline ⏟underbrace');
const WIDE: Partial<Record<string, string>> = { hat: 'widehat', tilde: 'widetilde', vec: 'overrightarrow' };

export function texAccent(base: string, sign: string, isAbove: boolean) {
  const command = (isAbove ? MARKS_ABOVE : MARKS_BELOW).get(sign);
  return command && `\\${(/^[a-z]{2,}$/i.test(base) && WIDE[command]) || command}{${base}}`;
}

const ARROWS = tableOf(
  '→xrightarrow ⟶xrightarrow ←xleftarrow ↔xleftrightarrow ⇒xRightarrow ⇌xrightleftharpoons',
);

/** A base with an underscript, an overscript or both. */
export function texStack(base: string, below: string, above: string) {
  const arrow = ARROWS.get(base);
  if (arrow) return `\\${arrow}${below && `[{${below}}]`}{${above}}`;
  if (/^([∑∏∐⋃⋂⋀⋁∫∬∭∮]|\\(lim|max|min) )$/.test(base)) return texScripts(base, below, above);
  const lower = below ? `\\underset{${below}}{${base}}` : base;
  return above ? `\\overset{${above}}{${lower}}` : lower;
}

/** A space at the end would be trimmed from after its backslash. */
export const withTexDelimiters = (tex: string, isDisplayed = false) => {
  const bare = tex.endsWith('\\ ') ? `${tex}{}` : tex.trim();
  return bare && (isDisplayed ? `\\[${bare}\\]` : `\\(${bare}\\)`);
};
