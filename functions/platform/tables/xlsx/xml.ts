import { Parser } from 'htmlparser2';
import { Unreadable } from '../../reading';
import type { Zip } from '../../zip';

/** Both are far beyond any spreadsheet's own files. The parser's cost for each tag grows with them. */
const MAX_DEPTH = 32;
const MAX_ATTRIBUTES = 200;

export type Attributes = Partial<Record<string, string>>;

/** Tags and attributes are named without their namespace prefix, which differs from one program to another. */
export interface XmlHandlers {
  open: (tag: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

export const damaged = () =>
  new Unreadable('The file is not a workbook that can be read. Save it again as XLSX or CSV.');

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Parses a part of the workbook as it is unpacked, pausing after each chunk. */
export async function* parseInChunks(zip: Zip, path: string, { open, text, close }: XmlHandlers) {
  let attributes: Attributes = {};
  let [depth, count, tag] = [0, 0, ''];
  const parser = new Parser(
    {
      onopentagname(name) {
        if (++depth > MAX_DEPTH) throw damaged();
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
  for await (const chunk of zip.stream(path)) {
    parser.write(decoder.decode(chunk, { stream: true }));
    yield;
  }
  const isCutShort = depth > 0 || (zip.has(path) && !tag);
  if (isCutShort) throw damaged();
}

export async function parseWhole(zip: Zip, path: string, handlers: XmlHandlers) {
  const chunks = parseInChunks(zip, path, handlers);
  while (!(await chunks.next()).done);
}
