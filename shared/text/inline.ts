import { type Inline, joinRuns, type Mark, textRun } from './document';
import { formulaFinder } from './find-tex';
import { PICTURE_MARKUP } from './formats';

/** An atomic span of text, whatever characters it holds: code, a formula or a picture. */
interface Span {
  start: number;
  end: number;
  run: Inline;
}

const CODE = /(`+)(?!`)(.*?[^`\n])\1(?!`)/y;
const PICTURE = new RegExp(PICTURE_MARKUP, 'y');

/** Not `*p**p`, `2**3**2`, `f(**a, **b)` or a pattern of file names. */
const BOLD =
  /(?<=^|[\s([{"'“‘])\*\*(?=[\p{L}\p{N}("'“‘₹])((?:(?!\*\*).)*?[^\s*([{])\*\*(?=$|[\s.,;:!?)\]}"'”’।])/gu;

function matchAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function codeAt(text: string, start: number): Span | undefined {
  const [found, , code = ''] = matchAt(CODE, text, start) ?? [];
  // In "`a' and `b'" the backticks are opening quotation marks.
  if (
    !found ||
    !code.trim() ||
    (/^\S.*'.*[\s(]$/.test(code) && /^[^`\n]*'/.test(text.slice(start + found.length)))
  )
    return undefined;
  const bare = /^ .* $/.test(code) ? code.slice(1, -1) : code;
  return { start, end: start + found.length, run: textRun(bare, ['code']) };
}

function pictureAt(text: string, start: number): Span | undefined {
  const [found, alt = '', address = ''] = matchAt(PICTURE, text, start) ?? [];
  if (!found) return undefined;
  return {
    start,
    end: start + found.length,
    run: { type: 'picture', address: address.trim(), alt, marks: [] },
  };
}

/** For text from HTML, only formulas are searched for, since HTML has tags for the rest. */
export function findSpans(text: string, wanted: 'all' | 'formulas' = 'all') {
  const formulaEnd = formulaFinder(text);
  function spanAt(start: number, sign: string): Span | undefined {
    if (sign.startsWith('`')) return codeAt(text, start);
    if (sign === '!') return pictureAt(text, start);
    const end = formulaEnd(start);
    return end
      ? { start, end, run: { type: 'formula', text: text.slice(start, end), marks: [] } }
      : undefined;
  }
  const signs = wanted === 'all' ? /\\.|\$\$?|`+|!/g : /\\.|\$\$?/g;
  const spans: Span[] = [];
  for (let sign = signs.exec(text); sign; sign = signs.exec(text)) {
    const span = spanAt(sign.index, sign[0]);
    if (!span) continue;
    spans.push(span);
    signs.lastIndex = span.end;
  }
  return spans;
}

/** Blanks out each span, so that later searches match only between spans. */
export function maskSpans(text: string, spans: Span[]) {
  const parts = spans.map(
    ({ start, end }, at) => text.slice(spans[at - 1]?.end ?? 0, start) + 'x'.repeat(end - start),
  );
  return parts.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

export function toRuns(text: string, spans: Span[], marks: Mark[] = []) {
  const runs = spans.flatMap(({ start, run }, at) => [
    textRun(text.slice(spans[at - 1]?.end ?? 0, start), marks),
    { ...run, marks: [...marks, ...run.marks] },
  ]);
  return joinRuns([...runs, textRun(text.slice(spans.at(-1)?.end ?? 0), marks)]);
}

const countOf = (text: string, signs: RegExp) => text.match(signs)?.length ?? 0;

/** Whole words, and not the middle of `(**p) + (q**)`. */
const isPhrase = (text: string) =>
  countOf(text, /[([]/g) === countOf(text, /[)\]]/g) && !/^[^(]*\)/.test(text);

/** The runs of some plain text. */
export function parseInline(text: string): Inline[] {
  const spans = findSpans(text);
  let next = 0;
  function between(from: number, to: number, marks: Mark[]) {
    const within: Span[] = [];
    for (let span = spans[next]; span && span.end <= to; span = spans[++next])
      within.push({ ...span, start: span.start - from, end: span.end - from });
    return toRuns(text.slice(from, to), within, marks);
  }
  const runs: Inline[] = [];
  let done = 0;
  for (const { 0: found, 1: words = '', index } of maskSpans(text, spans).matchAll(BOLD)) {
    if (!isPhrase(words)) continue;
    runs.push(...between(done, index, []), ...between(index + 2, index + found.length - 2, ['strong']));
    done = index + found.length;
  }
  return [...runs, ...between(done, text.length, [])];
}
