import { escapeUTF8 } from 'entities/escape';
import type { Cell } from '../grid';
import { trimText } from '../trim-text';
import type { Attributes, XmlParts } from './xml';

/** Excel holds 32,767 characters in a cell. Other programs hold more, but nothing that we read is as long. */
const MAX_CELL_LENGTH = 100_000;
const MAX_RUNS = 10_000;

const TOO_LONG: Cell = {
  text: '…',
  problem: `A cell holds over ${MAX_CELL_LENGTH} characters. Shorten it.`,
};

const SCRIPTS: Partial<Record<string, string>> = { superscript: 'sup', subscript: 'sub' };
const EMPHASES = new Set(['b', 'i', 'u']);
const OFF = new Set(['0', 'false', 'none']);

/** A stretch of text in one font, with the HTML tags that stand for that font. */
interface Run {
  text: string;
  tags: string[];
}

/** A character that XML cannot hold is written as `_x000D_`. */
const unescapeCharacters = (text: string) =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r+\n?/g, '\n');

const isSubOrSuperscript = ({ text, tags }: Run) =>
  (tags.includes('sup') || tags.includes('sub')) && text.trim();

/** The runs as HTML, cut to the `trimmed` part of their text. */
function htmlOf(runs: Run[], whole: string, trimmed: string) {
  const end = whole.trimEnd().length;
  const start = end - trimmed.length;
  let at = 0;
  const parts = runs.map(({ text, tags }) => {
    const kept = text.slice(Math.max(0, start - at), Math.max(0, end - at));
    at += text.length;
    const html = escapeUTF8(kept).replaceAll('\n', '<br>');
    return html && tags.reduce((inner, tag) => `<${tag}>${inner}</${tag}>`, html);
  });
  return parts.join('');
}

/** Gathers one cell's text from the XML events inside it. */
export class StringReader {
  private runs: Run[] = [];
  private tags: string[] = [];
  private length = 0;
  private current?: Run;
  /** Inside a pronunciation guide, which is not displayed as part of the text. */
  private phonetic = false;

  open(tag: string, { val = '' }: Attributes) {
    if (tag === 'rPh') this.phonetic = true;
    else if (tag === 'r') this.tags = [];
    else if (tag === 't' && !this.phonetic) this.startRun();
    else {
      const htmlTag = tag === 'vertAlign' ? SCRIPTS[val] : EMPHASES.has(tag) && !OFF.has(val) && tag;
      if (htmlTag && !this.tags.includes(htmlTag)) this.tags.push(htmlTag);
    }
  }

  startRun() {
    this.current = { text: '', tags: this.tags };
    if (this.runs.length <= MAX_RUNS) this.runs.push(this.current);
  }

  text(text: string) {
    if (!this.current) return;
    this.length += text.length;
    if (this.length <= MAX_CELL_LENGTH) this.current.text += text;
  }

  close(tag: string) {
    this.current = undefined;
    if (tag === 'rPh') this.phonetic = false;
  }

  /** Returns the cell, unless it is blank, and resets the reader for the next. */
  take(): Cell | undefined {
    const { runs, length } = this;
    if (runs.length === 0) return undefined;
    [this.runs, this.tags, this.length] = [[], [], 0];
    if (length > MAX_CELL_LENGTH || runs.length > MAX_RUNS) return TOO_LONG;
    let whole = '';
    for (const run of runs) whole += run.text = unescapeCharacters(run.text);
    const text = trimText(whole);
    if (!text) return undefined;
    return runs.some(isSubOrSuperscript) ? { text, html: htmlOf(runs, whole, text) } : { text };
  }
}

export async function readSharedStrings(xml: XmlParts, path: string) {
  const strings: (Cell | undefined)[] = [];
  const reader = new StringReader();
  await xml.parse(path, {
    open: (tag, attributes) => reader.open(tag, attributes),
    text: (text) => reader.text(text),
    close(tag) {
      reader.close(tag);
      if (tag === 'si') strings.push(reader.take());
    },
  });
  return strings;
}
