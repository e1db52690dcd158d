import { Parser } from 'htmlparser2';
import { type Block, type Inline, joinRuns, type Mark, textRun, toParagraphs } from './document';
import { hasTexCommand } from './find-tex';
import { escapeHtml } from './formats';
import {
  BLOCK_TAGS,
  HEADING_TAGS,
  MARK_TAGS,
  replaceTags,
  INVISIBLE_TAGS,
  UNSUPPORTED_TAGS,
} from './html-tags';
import { findSpans, toRuns } from './inline';

/** Deeper lists and tables are read as paragraphs, so that no text can exhaust a stack. */
const MAX_DEPTH = 8;
const MAX_MARKS = 10;
const MAX_SPAN = 50;

const STYLE_MARKS: [RegExp, Mark][] = [
  [/font-weight:\s*(bold|[6-9]00)/i, 'strong'],
  [/font-style:\s*italic/i, 'em'],
  [/text-decoration[\w-]*:[^;]*underline/i, 'u'],
  [/text-decoration[\w-]*:[^;]*line-through/i, 's'],
  [/vertical-align:\s*sub/i, 'sub'],
  [/vertical-align:\s*super/i, 'sup'],
];

const LIST_STYLES: [RegExp, string][] = [
  [/lower-(alpha|latin)/, 'a'],
  [/upper-(alpha|latin)/, 'A'],
  [/lower-roman/, 'i'],
  [/upper-roman/, 'I'],
];

type Attributes = Record<string, string | undefined>;

/** The parser's state within an open element. */
interface Scope {
  /** Where the element's blocks are appended. */
  blocks: Block[];
  marks: Mark[];
  depth: number;
  keepsSpaces?: boolean;
  isPre?: boolean;
  /** An overline means a complement or a recurring decimal, so it is kept as a combining character. */
  isOverlined?: boolean;
  isHidden?: boolean;
  list?: Extract<Block, { type: 'list' }>;
  table?: Extract<Block, { type: 'table' }>;
  link?: { address: string; words: string };
}

function marksWithin({ marks }: Scope, name: string, { style = '' }: Attributes) {
  const own = HEADING_TAGS.has(name) ? 'strong' : MARK_TAGS.get(name);
  const added = new Set([
    ...(own ? [own] : []),
    ...STYLE_MARKS.flatMap(([rule, mark]) => (rule.test(style) ? mark : [])),
  ]);
  if (/font-weight:\s*(normal|400)/i.test(style)) added.delete('strong');
  // A power may have a power of its own.
  const fresh = [...added].filter((mark) => mark === 'sub' || mark === 'sup' || !marks.includes(mark));
  return [...marks, ...fresh].slice(0, MAX_MARKS);
}

function numberingOf({ type = '', style = '', start = '' }: Attributes) {
  const styled = LIST_STYLES.find(([rule]) => rule.test(style))?.[1];
  return {
    style: styled ?? (/^[aAiI]$/.test(type) ? type : '1'),
    start: /^\d{1,6}$/.test(start) ? Number(start) : 1,
  };
}

const spanOf = (written = '') => Math.min(Math.max(Number.parseInt(written) || 1, 1), MAX_SPAN);

/** Adds the list, table, item, row or cell that an element begins, and returns the changes to the scope. */
function openStructure(
  { blocks, depth, list, table }: Scope,
  name: string,
  attributes: Attributes,
): Partial<Scope> {
  const inside = (inner: Block[]) => ({ blocks: inner, depth: depth + 1, list: undefined, table: undefined });
  function add<Added extends Block>(block: Added) {
    blocks.push(block);
    return block;
  }
  if (name === 'hr') add({ type: 'rule' });
  if (depth >= MAX_DEPTH) return {};
  if (name === 'blockquote') return inside(add({ type: 'quote', blocks: [] }).blocks);
  if (name === 'table') return { table: add({ type: 'table', rows: [] }) };
  if (name === 'ul' || name === 'ol')
    return {
      list: add({ type: 'list', numbering: name === 'ol' ? numberingOf(attributes) : undefined, items: [] }),
    };
  const inner: Block[] = [];
  if (list && name === 'li') {
    list.items.push(inner);
    return inside(inner);
  }
  if (table && (name === 'tr' || (table.rows.length === 0 && /^t[dh]$/.test(name)))) table.rows.push([]);
  if (!table || !/^t[dh]$/.test(name)) return {};
  const [columns, rows] = [spanOf(attributes.colspan), spanOf(attributes.rowspan)];
  table.rows.at(-1)?.push({ isHeading: name === 'th', columns, rows, blocks: inner });
  return inside(inner);
}

/** Splits a run of text into text and formulas. */
type FindFormulas = (text: string, marks: Mark[]) => Inline[];

/** Pseudocode is often set with `\(R_{i}\)` in it. A dollar sign in code, or sed's `\(a*\)`, is only code. */
const isTexInCode = (written: string) => written.startsWith('\\(') && hasTexCommand(written);

function findTex(text: string, marks: Mark[]) {
  const spans = findSpans(text, 'formulas');
  const isFormula = ({ start, end }: (typeof spans)[number]) =>
    !marks.includes('code') || isTexInCode(text.slice(start, end));
  return toRuns(text, spans.filter(isFormula), marks);
}

/** Anything but a known tag stays text, as `<stdio.h>` and `a<b` must. */
export function parseHtml(html: string, findFormulas: FindFormulas = findTex) {
  const root: Scope = { blocks: [], marks: [], depth: 0 };
  const outer: Scope[] = [];
  const leftOut = new Set<string>();
  let [scope, runs, isAfterSpace] = [root, [] as Inline[], true];

  function addText(written: string) {
    const collapsed = written.replace(/[ \t\r\n]+/g, ' ');
    const text = scope.keepsSpaces
      ? written
      : collapsed.slice(Number(isAfterSpace && collapsed.startsWith(' ')));
    if (text) isAfterSpace = text.endsWith(' ');
    if (scope.link) scope.link.words += text;
    const shown = scope.isOverlined ? text.replace(/\S/gu, '$&\u0305') : text;
    runs.push(textRun(shown.replaceAll('\u00a0', ' '), scope.marks));
  }

  function endBlock() {
    const content = joinRuns(runs).flatMap((run) =>
      run.type === 'text' ? findFormulas(run.text, run.marks) : run,
    );
    scope.blocks.push(...(scope.isPre ? toPre(content) : toParagraphs(content)));
    [runs, isAfterSpace] = [[], true];
  }

  function open(name: string, attributes: Attributes) {
    const { src = '', alt = '', href = '', style = '' } = attributes;
    const isBlock = BLOCK_TAGS.has(name) && !scope.isHidden;
    if (isBlock) endBlock();
    if (UNSUPPORTED_TAGS.has(name) && !scope.isHidden) leftOut.add(name);
    outer.push(scope);
    scope = {
      ...scope,
      marks: marksWithin(scope, name, attributes),
      ...(isBlock && openStructure(scope, name, attributes)),
    };
    scope.isHidden ||= UNSUPPORTED_TAGS.has(name) || INVISIBLE_TAGS.has(name);
    if (scope.isHidden) return;
    if (name === 'pre') Object.assign(scope, { isPre: true, keepsSpaces: true, marks: ['code'] });
    if (/white-space:\s*pre/i.test(style)) scope.keepsSpaces = true;
    if (/text-decoration[\w-]*:[^;]*overline/i.test(style)) scope.isOverlined = true;
    if (name === 'a' && /^https?:\/\//i.test(href)) scope.link = { address: href, words: '' };
    if (name === 'br') runs.push(textRun('\n', scope.marks));
    if (name === 'img') runs.push({ type: 'picture', address: src.trim(), alt: alt.trim(), marks: [] });
    if (name === 'br' || name === 'img') isAfterSpace = name === 'br';
  }

  function close(name: string) {
    const { link, isHidden } = scope;
    if (BLOCK_TAGS.has(name) && !isHidden) endBlock();
    scope = outer.pop() ?? root;
    // A link would lead out of a running test, so its URL is shown instead.
    if (name === 'a' && link && link.words.trim() !== link.address) addText(` (${link.address})`);
  }

  new Parser(
    { onopentag: open, onclosetag: close, ontext: (text) => scope.isHidden || addText(text) },
    { recognizeSelfClosing: true },
  ).end(replaceTags(html, (written, tag) => (tag ? written : escapeHtml(written))));
  endBlock();
  return { blocks: root.blocks, leftOut: [...leftOut] };
}

/** All of a `pre` is code, so its runs need no code mark. Blank lines around it are only source layout. */
function toPre(runs: Inline[]): Block[] {
  const content = runs.map((run, at) => {
    const marks = run.marks.filter((mark) => mark !== 'code');
    if (run.type !== 'text') return { ...run, marks };
    const text = at === 0 ? run.text.replace(/^\s*\n/, '') : run.text;
    return textRun(at === runs.length - 1 ? text.trimEnd() : text, marks);
  });
  const joined = joinRuns(content);
  return joined.length > 0 ? [{ type: 'pre', content: joined }] : [];
}
