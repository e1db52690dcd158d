import { questionTexts, withoutSolution } from '#shared/assessment/questions/question';
import { sumOf } from '#shared/sum';
import { type Block, type Cell, type Inline, runsOf } from '#shared/text/document';
import { readFormula } from '#shared/text/find-tex';
import { parseText } from '#shared/text/parse';
import type { Question } from '../../../assessment/questions';
import { quoted } from '../../../platform/file-problems';

/** About how many letters fit across a question on a phone of 360 pixels. */
const PHONE_LETTERS = 38;

/** A cell's padding and border, in letters. */
const CELL_PADDING = 2.6;

/** A formula's signs are larger than letters, and have space around them. */
const SIGN_WIDTH = 1.25;

/** A formula wraps at its operators, but never inside one of these. */
const UNBREAKABLE = /\\begin\{[^]*?\\end\{[^{}]*\}|\\left(?![a-z])[^]*?\\right(?![a-z])|(?<!\\)\{[^{}]*\}/g;

const countSigns = (tex: string) =>
  tex
    .replace(/\\(?:begin|end)\{[^{}]*\}|\\(?:left|right|text\w*|math\w+|d?frac)(?![a-z])/g, '')
    .replace(/\\[a-z]+/gi, 'x')
    .replace(/[\s{}^_\\]/g, '').length;

/** In letters, the widest part of a run that cannot wrap. */
function narrowestWidth(run: Inline) {
  if (run.type === 'picture') return 0;
  if (run.type === 'text') return Math.max(...run.text.split(/[\s-]+/).map((word) => word.length));
  const rows = (readFormula(run.text).tex.match(UNBREAKABLE) ?? []).flatMap((part) => part.split('\\\\'));
  return SIGN_WIDTH * Math.max(1, ...rows.map(countSigns));
}

const cellWidth = ({ blocks }: Cell) => CELL_PADDING + Math.max(0, ...runsOf(blocks).map(narrowestWidth));

function isWideTable(block: Block) {
  if (block.type !== 'table') return false;
  const columns: number[] = [];
  for (const row of block.rows) {
    const widths = row.flatMap((cell) =>
      Array.from({ length: cell.columns }, () => cellWidth(cell) / cell.columns),
    );
    for (const [at, width] of widths.entries()) columns[at] = Math.max(columns[at] ?? 0, width);
  }
  return sumOf(columns, (width) => width) > PHONE_LETTERS;
}

const isVisible = (run: Inline) =>
  run.type === 'picture' ||
  /[^\s\p{Cf}]/u.test(
    run.type === 'formula' ? readFormula(run.text).tex.replace(/\\[ ,;:!]|\\q?quad|[{}~]/g, '') : run.text,
  );

/** What is drawn as written, and will still trouble a candidate. The widths are estimates. */
export const findLayoutWarnings = (question: Question) =>
  questionTexts(withoutSolution(question)).flatMap(({ name, ...text }) => {
    const blocks = parseText(text);
    const runs = runsOf(blocks);
    const wide = runs.find((run) => run.type === 'formula' && narrowestWidth(run) > PHONE_LETTERS);
    const warnings = [
      !runs.some(isVisible) && `Nothing shows in ${name}.`,
      blocks.some(isWideTable) &&
        `A table in ${name} looks too wide for a phone, where it will scroll sideways.`,
      wide?.type === 'formula' &&
        `The formula ${quoted(wide.text)} in ${name} looks too wide for a phone, where it will scroll sideways.`,
    ];
    return warnings.filter((warning) => typeof warning === 'string');
  });
