import { type Block, type Cell, textRun, toParagraphs } from './document';
import { findSpans, maskSpans, parseInline } from './inline';

const FENCE = /^( {0,3})(`{3,}) ?[\w+#-]*\s*$/;
const DIVIDER_CELL = /^\s*:?-+:?\s*$/;

interface Found {
  block: Block;
  lineCount: number;
}

function fencedAt(lines: string[], first: number): Found | undefined {
  const [, indent = '', fence] = FENCE.exec(lines[first] ?? '') ?? [];
  const last = fence ? lines.findIndex((line, at) => at > first && line.trim() === fence) : -1;
  if (last <= first + 1) return undefined;
  const code = lines
    .slice(first + 1, last)
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  return { block: { type: 'pre', content: [textRun(code.join('\n'))] }, lineCount: last - first + 1 };
}

/** A line is a table row only if it has a `|` outside code and formulas. `\|` is a literal bar in a cell. */
function cellsOf(line = '') {
  const row = line.trim();
  if (!row.includes('|')) return undefined;
  const bars = Array.from(maskSpans(row, findSpans(row)).matchAll(/(?<!\\)\|/g), ({ index }) => index);
  if (bars.length === 0) return undefined;
  const cells = [-1, ...bars].map((bar, at) => row.slice(bar + 1, bars[at]));
  return cells.slice(bars[0] === 0 ? 1 : 0, bars.at(-1) === row.length - 1 ? -1 : undefined);
}

function toCell(text: string, isHeading: boolean): Cell {
  const runs = parseInline(text.trim()).map((run) =>
    run.type === 'text' ? { ...run, text: run.text.replaceAll('\\|', '|') } : run,
  );
  return { isHeading, columns: 1, rows: 1, blocks: toParagraphs(runs) };
}

function tableAt(lines: string[], first: number): Found | undefined {
  const divider = lines[first + 1]?.includes('--') ? cellsOf(lines[first + 1]) : undefined;
  const header = divider?.every((cell) => DIVIDER_CELL.test(cell)) ? cellsOf(lines[first]) : undefined;
  if (!header || header.length !== divider?.length) return undefined;
  const rows = [header.map((text) => toCell(text, true))];
  for (let cells; (cells = cellsOf(lines[first + rows.length + 1]));)
    rows.push(cells.map((text) => toCell(text, false)));
  return { block: { type: 'table', rows }, lineCount: rows.length + 1 };
}

/** A text in its parts: fenced code and tables as blocks, and what lies between them as it is written. */
export function splitPlain(text: string) {
  const lines = text.split('\n');
  const parts: { written: string[]; block?: Block }[] = [];
  for (let at = 0; at < lines.length;) {
    const { block, lineCount = 1 } = fencedAt(lines, at) ?? tableAt(lines, at) ?? {};
    const [last, written] = [parts.at(-1), lines.slice(at, (at += lineCount))];
    if (!block && last && !last.block) last.written.push(...written);
    else parts.push({ written, block });
  }
  return parts.map(({ written, block }) => ({ written: written.join('\n'), block }));
}

export const parsePlain = (text: string): Block[] =>
  splitPlain(text).flatMap(({ written, block }) => block ?? toParagraphs(parseInline(written)));
