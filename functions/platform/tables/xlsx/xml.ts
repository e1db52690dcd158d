import { Unreadable } from '../../file-problems';
import { type XmlHandlers, xmlParser } from '../../xml';
import type { Zip } from '../../zip';

export type { Attributes } from '../../xml';

/** Far deeper than any real spreadsheet file. */
const MAX_DEPTH = 32;

/** About a second of parsing. A cell or a shared string takes two tags. */
const BASE_TAGS = 800_000;
const TAGS_PER_ROW = 100;

export const damagedWorkbookError = () =>
  new Unreadable('The file is not a workbook that can be read. Save it again as XLSX or CSV.');

const tooManyCellsError = () =>
  new Unreadable('The workbook has too many cells beside its table. Copy the table into a new one.');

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
  async *parseInChunks(path: string, handlers: XmlHandlers) {
    const open: XmlHandlers['open'] = (tag, attributes) => {
      if (--this.tagsLeft < 0) throw tooManyCellsError();
      handlers.open(tag, attributes);
    };
    const { parser, isWhole } = xmlParser({ ...handlers, open }, MAX_DEPTH, damagedWorkbookError);
    const decoder = new TextDecoder();
    for await (const chunk of this.zip.stream(path)) {
      parser.write(decoder.decode(chunk, { stream: true }));
      yield;
    }
    if (this.zip.has(path) && !isWhole()) throw damagedWorkbookError();
  }

  async parse(path: string, handlers: XmlHandlers) {
    const chunks = this.parseInChunks(path, handlers);
    while (!(await chunks.next()).done);
  }
}
