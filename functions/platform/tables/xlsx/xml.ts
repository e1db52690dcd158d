import { Parser } from 'htmlparser2';
import { Unreadable } from '../../reading';
import type { Zip } from '../../zip';

/** Both are far beyond any spreadsheet's own files. The parser's cost for each tag grows with them. */
const MAX_DEPTH = 32;
const MAX_ATTRIBUTES = 200;

/** About a second of parsing. A cell or a shared text takes two tags. */
const BASE_TAGS = 800_000;
const TAGS_PER_ROW = 100;

export type Attributes = Partial<Record<string, string>>;

/** Tags and attributes are named without their namespace prefix, which differs from one program to another. */
export interface XmlHandlers {
  open: (tag: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

export const damaged = () =>
  new Unreadable('The file is not a workbook that can be read. Save it again as XLSX or CSV.');

const tooManyCells = () =>
  new Unreadable('The workbook has too many cells beside its table. Copy the table into a new one.');

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/**
 * Parses the XML parts of one workbook. A few kilobytes can unpack to millions of tags, so all parts share a limit
 * on tags, which grows only with the filled rows that are read.
 */
export class XmlParts {
  private tagsLeft = BASE_TAGS;

  constructor(private readonly zip: Zip) {}

  countFilledRow() {
    this.tagsLeft += TAGS_PER_ROW;
  }

  /** Parses a part as it is unpacked, pausing after each chunk. */
  async *parseInChunks(path: string, { open, text, close }: XmlHandlers) {
    let attributes: Attributes = {};
    let [depth, count, tag] = [0, 0, ''];
    const parser = new Parser(
      {
        onopentagname: (name) => {
          if (++depth > MAX_DEPTH) throw damaged();
          if (--this.tagsLeft < 0) throw tooManyCells();
          tag = localName(name);
          attributes = {};
          count = 0;
        },
        onattribute(name, value) {
          if (++count > MAX_ATTRIBUTES) throw damaged();
          attributes[localName(name)] = value;
        },
        onopentag: () => open(tag, attributes),
        ontext: text,
        onclosetag(name) {
          depth--;
          close?.(localName(name));
        },
      },
      { xmlMode: true },
    );
    const decoder = new TextDecoder();
    for await (const chunk of this.zip.stream(path)) {
      parser.write(decoder.decode(chunk, { stream: true }));
      yield;
    }
    const isCutShort = depth > 0 || (this.zip.has(path) && !tag);
    if (isCutShort) throw damaged();
  }

  async parse(path: string, handlers: XmlHandlers) {
    const chunks = this.parseInChunks(path, handlers);
    while (!(await chunks.next()).done);
  }
}
