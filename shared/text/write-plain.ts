import { type Block, type Inline, textRun } from './document';
import { pictureMarkup } from './formats';
import { parsePlain } from './parse-plain';
import { writeHtml, writeSource } from './write-html';

/** A fence longer than any run of backticks in the code. */
const fenceFor = (code: string, least: number) =>
  '`'.repeat(Math.max(least, ...(code.match(/`+/g) ?? []).map(({ length }) => length + 1)));

function writeRun(run: Inline) {
  if (run.type === 'picture') return pictureMarkup(run.address, run.alt);
  if (!run.marks.includes('code')) return run.text;
  const [fence, gap] = [fenceFor(run.text, 1), run.text.includes('`') ? ' ' : ''];
  return fence + gap + run.text + gap + fence;
}

function writeRuns(content: Inline[]) {
  const stretches: { isBold: boolean; text: string }[] = [];
  for (const run of content) {
    const [last, isBold] = [stretches.at(-1), run.marks.includes('strong')];
    if (last?.isBold === isBold) last.text += writeRun(run);
    else stretches.push({ isBold, text: writeRun(run) });
  }
  return stretches.map(({ isBold, text }) => (isBold ? text.replace(/\S(.*\S)?/g, '**$&**') : text)).join('');
}

function writeBlock(block: Block): string {
  if (block.type === 'paragraph') return writeRuns(block.content);
  if (block.type === 'pre') {
    const code = writeRuns(block.content);
    return [fenceFor(code, 3), code, fenceFor(code, 3)].join('\n');
  }
  if (block.type !== 'table') return '';
  const rows = block.rows.map((row) => row.map(({ blocks }) => blocks.map(writeBlock).join(' ')));
  const divider = (rows[0] ?? []).map(() => '---');
  return rows
    .toSpliced(1, 0, divider)
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

/** A bold space looks like any other. */
const appearanceOf = (blocks: Block[]) =>
  writeHtml(blocks, (run) =>
    run.type === 'formula' ? `<math>${writeSource(textRun(run.text))}</math>` : writeSource(run),
  )
    .replace(/<strong>( +)/g, '$1<strong>')
    .replace(/(?<! )( +)<\/strong>/g, '</strong>$1')
    .replace(/<\/strong>( *)<strong>|<strong><\/strong>/g, '$1');

/** A document as plain text, if that would render identically. */
export function writePlain(blocks: Block[]) {
  const text = blocks.map(writeBlock).join('\n\n');
  return appearanceOf(parsePlain(text)) === appearanceOf(blocks) ? text : undefined;
}
