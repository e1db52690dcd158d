import { isKeyHeader } from '../paper/key-rows';
/** A Word table is part of a question, or else only lays out the paper. */
import { labelOf } from '../paper/labels';
import {
  type Cell,
  parseIssuesIn,
  htmlOf,
  isBlank,
  joinLines,
  type Line,
  lineOfRuns,
  OBJECT_PLACEHOLDER,
  trimBlankLines,
} from '../paper/lines';
import { optionCount } from '../paper/options';
import { answerOf, numberOf, shortText, solutionOf } from '../paper/patterns';

export interface TableCell {
  lines: Cell;
  columns: number;
  /** Whether the cell is merged into the cell above. */
  isMerged: boolean;
}

function tableHtml(rows: TableCell[][], hasHeader: boolean) {
  const above = new Map<number, { height: number }>();
  const placed = rows.map((row) => {
    let column = 0;
    return row.flatMap((cell) => {
      const at = column;
      column += cell.columns;
      const upper = cell.isMerged && above.get(at);
      if (upper) return (upper.height++, []);
      const own = { ...cell, height: 1 };
      above.set(at, own);
      return own;
    });
  });
  const written = placed.map((row, at) => {
    const tag = hasHeader && at === 0 ? 'th' : 'td';
    return row.map(
      ({ lines, columns, height }) =>
        `<${tag} colspan="${columns}" rowspan="${height}">${htmlOf(lines)}</${tag}>`,
    );
  });
  return `<table>${written.map((cells) => `<tr>${cells.join('')}</tr>`).join('')}</table>`;
}

/** A cell of nothing but a number or a label belongs to the cell after it. */
function linesOfRow(cells: Cell[]) {
  const lines: Line[] = [];
  let lead: Line | undefined;
  for (const [at, [first, ...rest]] of cells.map(trimBlankLines).entries()) {
    if (!first) continue;
    const text = shortText(first);
    const isBare = at === 0 && /^(\d{1,4}|[a-eA-E]|answer|ans)$/i.test(text);
    const isMark =
      isBare ||
      (numberOf(first) ?? { length: labelOf(first)?.end }).length === first.text.length ||
      /^(ans(wer)?|sol(ution)?)[.:]$/i.test(text) ||
      /^\(?\w{1,3}[.)]$/.test(text);
    const whole = lead && !first.table ? [joinLines([lead, first], ' ')] : [...(lead ? [lead] : []), first];
    if (!lead && isMark && rest.length === 0) {
      lead = isBare ? lineOfRuns(first.line, [{ text: `${text}.`, marks: [] }]) : first;
      continue;
    }
    for (const line of [...whole, ...rest]) lines.push(line);
    lead = undefined;
  }
  return lead ? [...lines, lead] : lines;
}

/**
 * True if the table has an answer, or a question number and then options. A match-the-columns table has
 * neither.
 */
function holdsQuestions(lines: Line[], cells: Cell[][]) {
  if (
    cells.slice(0, 2).some(isKeyHeader) ||
    (/^(ans|key|उत्तर)/i.test(shortText(cells[1]?.[0]?.[0])) && (cells[1]?.length ?? 0) > 3)
  )
    return false;
  const first = lines.findIndex((line) => numberOf(line));
  const [number, after] = [numberOf(lines[first]), lines.slice(first + 1)];
  const next = after.findIndex((line) => numberOf(line)?.style === number?.style);
  const options = after
    .slice(0, next < 0 ? undefined : next)
    .reduce((count, line) => count + (line.table ? 2 : optionCount(line)), 0);
  const isAnswer = (line: Line) => !isBlank(answerOf(line)?.value ?? solutionOf(line));
  return (
    (!!number && (options > 1 || (number.isNamed && (lines[first]?.text.length ?? 0) > 30))) ||
    lines.some(isAnswer)
  );
}

export function tableLines(rows: TableCell[][], line: number, hasHeader: boolean): Line[] {
  const table = rows.map((row) => row.map(({ lines }) => lines));
  const flat = table.flatMap(linesOfRow);
  if (flat.length === 0) return [];
  if (table.flat().length === 1 || holdsQuestions(flat, table)) return flat;
  const run = {
    text: OBJECT_PLACEHOLDER,
    marks: [],
    html: tableHtml(rows, hasHeader),
    faults: parseIssuesIn(table.flat(2)),
  };
  return [{ ...lineOfRuns(line, [run]), table }];
}
