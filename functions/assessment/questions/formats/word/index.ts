/** Reads a Word document into the lines of a paper. A "line" in a message is a paragraph number. */
import { Unreadable } from '../../../../platform/file-problems';
import { childOf, findDescendants, parseXml, type XmlElement } from '../../../../platform/xml';
import { readPaper } from '../paper';
import type { QuestionDraft } from '../paper/draft';
import { checkLineCount, isBlank, type Line, lineOfRuns, type Run } from '../paper/lines';
import type { ParsedQuestions } from '../parsed';
import { drawingReader, warningRun, errorRun } from './drawings';
import { readNumbering } from './numbering';
import { malformedError, openDocument, valueOf } from './package';
import { chooseAlternateContent, readParagraph, type Sources } from './paragraphs';
import { questionsInTable } from './question-tables';
import { readStyles } from './styles';
import { tableLines } from './tables';

/** A nested table is traversed again for each enclosing table. */
const MAX_TABLE_DEPTH = 4;

/** A run is a span of uniformly formatted text, an equation or a picture. */
const MAX_RUNS = 400_000;

const TEXT_BOX =
  'The text of a text box is put after the paragraph that the box is tied to. Check that it is in the right place.';

function blockReader(sources: Sources, tabled: QuestionDraft[]) {
  let [paragraphs, lineCount, runCount] = [0, 0, 0];
  let carried: Run[] = [];

  function readBox(box: XmlElement, depth: number) {
    const lines = readBlocks(box.children, depth);
    lines.findLast((line) => !isBlank(line))?.runs?.push(warningRun(TEXT_BOX));
    return lines;
  }

  function readTable(table: XmlElement, depth: number) {
    const line = paragraphs + 1;
    if (depth >= MAX_TABLE_DEPTH)
      return [
        lineOfRuns(line, [
          errorRun(`It has tables within one another more than ${MAX_TABLE_DEPTH} deep. Simplify them.`),
        ]),
      ];
    const kept = findDescendants(table, 'tr').filter((row) => !childOf(row, 'trPr', 'del'));
    const rows = kept.map((row) =>
      findDescendants(row, 'tc').map((cell) => {
        const merge = childOf(cell, 'tcPr', 'vMerge');
        return {
          lines: readBlocks(cell.children, depth + 1),
          columns: Number(valueOf(cell, 'tcPr', 'gridSpan')) || 1,
          isMerged: !!merge && merge.attributes.val !== 'restart',
        };
      }),
    );
    const questions = questionsInTable(rows.map((row) => row.map(({ lines }) => lines)));
    for (const question of questions ?? []) tabled.push(question);
    return questions ? [] : tableLines(rows, line, !!childOf(kept[0], 'trPr', 'tblHeader'));
  }

  function readBlock(block: XmlElement, depth: number): Line[] {
    switch (block.name) {
      case 'p': {
        const read = readParagraph(
          block,
          ++paragraphs,
          childOf(block, 'pPr', 'rPr', 'del') ? [] : carried,
          sources,
        );
        checkLineCount((lineCount += read.lines.length || 1));
        for (const { runs = [] } of [...read.lines, { runs: read.carried }]) runCount += runs.length;
        if (runCount > MAX_RUNS)
          throw new Unreadable('The document holds too much to be read at once. Split it.');
        if (!read.carried) carried = [];
        for (const run of read.carried ?? []) carried.push(run);
        return [...read.lines, ...read.boxes.flatMap((box) => readBox(box, depth))];
      }
      case 'tbl':
        return readTable(block, depth);
      case 'altChunk':
        return [
          lineOfRuns(++paragraphs, [
            errorRun('Part of the document is another file within it. Open it in Word, and save it again.'),
          ]),
        ];
      case 'AlternateContent':
        return readBlocks(chooseAlternateContent(block), depth);
      default:
        return /^(del|moveFrom)$|Pr$/.test(block.name) ? [] : readBlocks(block.children, depth);
    }
  }

  const readBlocks = (blocks: XmlElement[], depth: number) =>
    blocks.flatMap((block) => readBlock(block, depth));
  return (block: XmlElement) => readBlock(block, 0);
}

export async function readWord(bytes: Uint8Array): Promise<ParsedQuestions> {
  const document = await openDocument(bytes);
  const pictures = new Map<string, Uint8Array>();
  const [lines, tabled]: [Line[], QuestionDraft[]] = [[], []];
  const readBlock = blockReader(
    {
      styles: readStyles(document.styles),
      nextLabel: readNumbering(document.numbering),
      readDrawing: drawingReader(document.pictures, pictures),
    },
    tabled,
  );
  function take(block: XmlElement) {
    for (const line of readBlock(block)) lines.push(line);
  }
  if (parseXml(document.body, { damaged: malformedError, within: 'body', take }).name !== 'document')
    throw malformedError();
  return { ...readPaper(lines, { tabled, hasLines: false }), pictures };
}
