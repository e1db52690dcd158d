import type { Block, Cell, Inline } from './document';
import { escapeHtml, pictureMarkup } from './formats';

/** Gives the HTML of one run, without its marks. */
export type WriteRun = (run: Inline) => string;

/** A formula stays TeX, so the result can be parsed again. */
export const writeSource: WriteRun = (run) =>
  run.type === 'picture' ? pictureMarkup(run.address, run.alt, 'html') : escapeHtml(run.text);

const attribute = (name: string, value: string | number, usual: string | number) =>
  value === usual ? '' : ` ${name}="${value}"`;

/** Indents and runs of spaces, which HTML would otherwise collapse. */
const hasSpacing = (content: Inline[]) =>
  /^ | {2}|\t|\n /.test(content.map((run) => (run.type === 'text' ? run.text : 'x')).join(''));

export const writeInline = (content: Inline[], writeRun: WriteRun, lineBreak = '<br>') =>
  content
    .map((run) => {
      const html = run.type === 'text' ? writeRun(run).replaceAll('\n', lineBreak) : writeRun(run);
      return run.marks.reduceRight((inner, mark) => `<${mark}>${inner}</${mark}>`, html);
    })
    .join('');

export function writeHtml(blocks: Block[], writeRun = writeSource): string {
  const runs = (content: Inline[], lineBreak: string) => writeInline(content, writeRun, lineBreak);

  /** A lone paragraph in a cell or an item needs no element of its own. */
  function inner(within: Block[]) {
    const [only, second] = within;
    const isBare = only?.type === 'paragraph' && !second && !hasSpacing(only.content);
    return isBare ? runs(only.content, '<br>') : writeHtml(within, writeRun);
  }

  function cell({ isHeading, columns, rows, blocks: within }: Cell) {
    const name = isHeading ? 'th' : 'td';
    return `<${name}${attribute('colspan', columns, 1)}${attribute('rowspan', rows, 1)}>${inner(within)}</${name}>`;
  }

  function write(block: Block) {
    switch (block.type) {
      case 'paragraph':
        return `<p${hasSpacing(block.content) ? ' style="white-space: pre-wrap"' : ''}>${runs(block.content, '<br>')}</p>`;
      case 'pre':
        return `<pre><code>${runs(block.content, '\n')}</code></pre>`;
      case 'list': {
        const items = block.items.map((item) => `<li>${inner(item)}</li>`).join('');
        if (!block.numbering) return `<ul>${items}</ul>`;
        const { style, start } = block.numbering;
        return `<ol${attribute('type', style, '1')}${attribute('start', start, 1)}>${items}</ol>`;
      }
      case 'table':
        return `<table>${block.rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('')}</table>`;
      case 'quote':
        return `<blockquote>${writeHtml(block.blocks, writeRun)}</blockquote>`;
      case 'rule':
        return '<hr>';
    }
  }
  return blocks.map(write).join('\n');
}
