/**
 * The syntax tree for every text format. It cannot represent a script, link or style, so none is rendered.
 */
export type Block =
  | { type: 'paragraph' | 'pre'; content: Inline[] }
  | { type: 'list'; numbering?: { style: string; start: number }; items: Block[][] }
  | { type: 'table'; rows: Cell[][] }
  | { type: 'quote'; blocks: Block[] }
  | { type: 'rule' };

export interface Cell {
  isHeading: boolean;
  columns: number;
  rows: number;
  blocks: Block[];
}

/** Named by their HTML elements. */
export type Mark = 'strong' | 'em' | 'u' | 's' | 'code' | 'sub' | 'sup';

/** A line break is a `\n` in a text. A formula's `text` is as it was written, with its delimiters. */
export type Inline = { marks: Mark[] } & (
  | { type: 'text' | 'formula'; text: string }
  | { type: 'picture'; address: string; alt: string }
);

export const textRun = (text: string, marks: Mark[] = []): Inline => ({ type: 'text', text, marks });

/** Joins neighbouring texts that have the same marks, and drops empty ones. */
export function joinRuns(content: Inline[]) {
  const joined: Inline[] = [];
  for (const run of content) {
    const last = joined.at(-1);
    if (run.type === 'text' && last?.type === 'text' && last.marks.join() === run.marks.join())
      last.text += run.text;
    else if (run.type !== 'text' || run.text) joined.push({ ...run });
  }
  return joined;
}

function linesOf(content: Inline[]) {
  const lines: Inline[][] = [[]];
  for (const run of content) {
    const pieces = run.type === 'text' ? run.text.split('\n').map((text) => ({ ...run, text })) : [run];
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(piece);
    }
  }
  return lines;
}

function trimEnd(line: Inline[]) {
  const isCode = (run: Inline) => run.marks.includes('code');
  const kept = line.slice(0, line.findLastIndex((run) => run.type !== 'text' || !!run.text.trim()) + 1);
  const last = kept.at(-1);
  return last?.type === 'text' && !isCode(last)
    ? kept.with(-1, { ...last, text: last.text.trimEnd() })
    : kept;
}

/** A blank line separates paragraphs. A line keeps its indent. */
export function toParagraphs(content: Inline[]): Block[] {
  const paragraphs: Inline[][] = [[]];
  for (const line of linesOf(content).map(trimEnd)) {
    const open = paragraphs.at(-1) ?? [];
    if (line.length === 0) paragraphs.push([]);
    else open.push(...(open.length > 0 ? [textRun('\n')] : []), ...line);
  }
  return paragraphs
    .filter((runs) => runs.length > 0)
    .map((runs) => ({ type: 'paragraph', content: joinRuns(runs) }));
}

/** Every run of a document, in reading order. */
export const runsOf = (blocks: Block[]): Inline[] =>
  blocks.flatMap((block) => {
    switch (block.type) {
      case 'paragraph':
      case 'pre':
        return block.content;
      case 'list':
        return runsOf(block.items.flat());
      case 'table':
        return runsOf(block.rows.flat().flatMap((cell) => cell.blocks));
      case 'quote':
        return runsOf(block.blocks);
      case 'rule':
        return [];
    }
  });

/** A document's text, without formatting or pictures. Powers are preserved: `10^-7`. */
export const documentText = (blocks: Block[]) =>
  blocks
    .map((block) =>
      runsOf([block])
        .map((run) => (run.type === 'picture' ? '' : (run.marks.includes('sup') ? '^' : '') + run.text))
        .join(''),
    )
    .join(' ');
