/** A paper as lines, whether it was typed or made in Word. */
import type { Mark } from '#shared/text/document';
import { escapeHtml, type FormattedText } from '#shared/text/formats';
import { Unreadable } from '../../../../platform/file-problems';

const MAX_LINES = 300_000;

/** The placeholder in a line's text for an equation, a picture or a table. */
export const OBJECT_PLACEHOLDER = '\ufffc';

/** Why something cannot be read, or may not be read as it was meant. */
export interface ParseIssue {
  message: string;
  isFatal?: boolean;
}

export interface Run {
  text: string;
  marks: Mark[];
  /** Highlighted or coloured. Students are shown neither. */
  isColoured?: boolean;
  /** The HTML of an equation, a picture or a table. */
  html?: string;
  faults?: ParseIssue[];
}

export type Cell = Line[];

export interface Line {
  line: number;
  text: string;
  /** Only from Word. The runs concatenate to `text`. */
  runs?: Run[];
  isHeading?: boolean;
  /** Between code fences, where nothing is a number, an option or an answer. */
  isFenced?: boolean;
  /** The rows of a line that is a table. */
  table?: Cell[][];
}

export const isBlank = (line?: Line) => !line?.text.trim();

export function checkLineCount(count: number) {
  if (count > MAX_LINES)
    throw new Unreadable(`The file has over ${MAX_LINES.toLocaleString('en')} lines. Split it.`);
}

/** A code fence may follow a question number or an option label. */
const OPENS_FENCE = /^[^`]{0,20}`{3,} ?[\w+#-]*\s*$/;

/** A code fence that is still open at an answer line was left open by mistake, and is ignored. */
export function typedLines(text: string) {
  const lines: Line[] = text.split('\n', MAX_LINES + 1).map((each, at) => ({ line: at + 1, text: each }));
  checkLineCount(lines.length);
  let opening: number | undefined;
  for (const [at, line] of lines.entries()) {
    if (opening === undefined) {
      if (OPENS_FENCE.test(line.text.slice(0, 100))) opening = at;
    } else if (/^\s*`{3,}\s*$/.test(line.text)) {
      for (const fenced of lines.slice(opening + 1, at)) fenced.isFenced = true;
      opening = undefined;
    } else if (/^(ANSWER|Ans)[.:] \(?[a-j]\)?$/i.test(line.text)) opening = undefined;
  }
  return lines;
}

export const lineOfRuns = (line: number, runs: Run[]): Line => ({
  line,
  text: runs.map(({ text }) => text).join(''),
  runs,
});

export function sliceLine({ line, text, runs }: Line, from: number, to = text.length): Line {
  if (!runs) return { line, text: text.slice(from, to) };
  let end = 0;
  const within = runs.flatMap((run) => {
    const start = end;
    end += run.text.length;
    // A run without text carries a warning, which must survive slicing off the label before it.
    return (end > from && start < to) || (!run.text && to === text.length)
      ? { ...run, text: run.text.slice(Math.max(from - start, 0), to - start) }
      : [];
  });
  return lineOfRuns(line, within);
}

export function joinLines(lines: Line[], separator: string): Line {
  const line = lines[0]?.line ?? 1;
  if (!lines[0]?.runs) return { line, text: lines.map(({ text }) => text).join(separator) };
  const runs = lines.flatMap((each) => [{ text: separator, marks: [] }, ...(each.runs ?? [])]);
  return lineOfRuns(line, runs.slice(1));
}

export const trimBlankLines = (lines: Line[]) =>
  lines.slice(
    Math.max(
      lines.findIndex((line) => !isBlank(line)),
      0,
    ),
    lines.findLastIndex((line) => !isBlank(line)) + 1,
  );

function wordsOfRun({ text, html, marks }: Run) {
  if (html?.startsWith('\\')) return html.slice(2, -2).replace(/(?<=\d)\{,\}/g, ',');
  return marks.includes('sup') ? `^${text}` : text;
}

/** Lines as plain text, for an answer or a message. An equation becomes its TeX, and powers are preserved. */
export const plainTextOf = (lines: Line[]) =>
  lines
    .map(({ text, runs }) => runs?.map(wordsOfRun).join('') ?? text)
    .join(' ')
    .replaceAll('\u00a0', ' ')
    .trim();

export const parseIssuesIn = (lines: Line[]) =>
  lines.flatMap(({ runs = [] }) => runs.flatMap(({ faults = [] }) => faults));

export const isCode = ({ runs = [] }: Line) =>
  runs.some(({ text }) => text.trim()) &&
  runs.every(({ text, marks }) => !text.trim() || marks.includes('code'));

const htmlOfRun = ({ text, html, marks }: Run) =>
  marks.reduce((inner, mark) => `<${mark}>${inner}</${mark}>`, html ?? escapeHtml(text));

function htmlOfBlock(lines: Line[]) {
  const html = (shown: Line[]) => shown.map(({ runs = [] }) => runs.map(htmlOfRun).join('')).join('\n');
  const written = lines.filter((line) => !isBlank(line));
  if (lines[0]?.table) return html(lines);
  if (written.length < 2 || !written.every(isCode))
    return `<p style="white-space: pre-wrap">${html(lines)}</p>`;
  const indent = written.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  return `<pre>${html(lines.map((line) => sliceLine(line, indent)))}</pre>`;
}

export function htmlOf(lines: Line[]) {
  const blocks: Line[][] = [];
  for (const line of trimBlankLines(lines)) {
    const open = blocks.at(-1);
    const first = open?.[0];
    const goesOn = first && !first.table && !line.table && (isBlank(line) || isCode(line) === isCode(first));
    if (goesOn) open.push(line);
    else blocks.push([line]);
  }
  return blocks.map(htmlOfBlock).join('');
}

export function textOf(lines: Line[]): FormattedText {
  const [first, ...rest] = trimBlankLines(lines);
  if (!first) return { text: '' };
  if (!first.runs)
    return {
      text: [first, ...rest]
        .map(({ text }) => text)
        .join('\n')
        .trim(),
    };
  const keepsIndent = first.table || (isCode(first) && rest.length > 0);
  return {
    text: htmlOf([keepsIndent ? first : sliceLine(first, first.text.search(/\S/)), ...rest]),
    format: 'html',
  };
}
