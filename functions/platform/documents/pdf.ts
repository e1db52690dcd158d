import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Weight } from './font-files';
import { graphemesOf, splitByFont } from './fonts';

export type Pdf = PDFKit.PDFDocument;

const LINE_HEIGHT = 1.5;

export interface TextStyle {
  size: number;
  weight?: Weight;
  color?: string;
  align?: 'left' | 'center' | 'right';
}

interface Box {
  x: number;
  y: number;
  width: number;
}

export function renderPdf(options: PDFKit.PDFDocumentOptions, draw: (pdf: Pdf) => void) {
  // With no font named, pdfkit loads Helvetica from files that a bundle does not have.
  const pdf = new PDFDocument({ margin: 0, ...options, font: '' });
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

function measuredRuns(pdf: Pdf, line: string, { size, weight = 400 }: TextStyle) {
  return splitByFont(line, weight).map(({ text, font, file }) => {
    // pdfkit takes an opened font, though its types do not say so.
    pdf.registerFont(file, font as unknown as Buffer);
    return { text, file, width: pdf.font(file, size).widthOfString(text) };
  });
}

const widthOf = (runs: { width: number }[]) => runs.reduce((sum, { width }) => sum + width, 0);

function wrap(text: string, fits: (line: string) => boolean) {
  if (fits(text)) return [text];
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word.trimEnd()) ? word : graphemesOf(word)));
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line && !fits((line + piece).trimEnd())) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += piece;
  }
  return [...lines, line];
}

/** Writes a paragraph in any supported script, wrapped to its box. Returns the y coordinate below it. */
export function writeText(pdf: Pdf, text: string, box: Box, style: TextStyle) {
  const { size, color = 'black', align = 'left' } = style;
  let top = box.y;
  for (const line of wrap(text, (tried) => widthOf(measuredRuns(pdf, tried, style)) <= box.width)) {
    const runs = measuredRuns(pdf, line, style);
    let x = box.x + (box.width - widthOf(runs)) * { left: 0, center: 0.5, right: 1 }[align];
    for (const run of runs) {
      pdf
        .font(run.file, size)
        .fillColor(color)
        .text(run.text, x, top + size, { lineBreak: false, baseline: 'alphabetic' });
      x += run.width;
    }
    top += size * LINE_HEIGHT;
  }
  return top;
}
