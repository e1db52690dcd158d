import { Parser } from 'htmlparser2';
/** XML parsing with resource limits. No DTD is read, so no entity is ever expanded or fetched. */
import { msg } from '#shared/text/messages';
import { Unreadable } from './file-problems';

/** Far more than any real file has. The parser's cost per tag grows with this, as with the depth. */
const MAX_ATTRIBUTES = 200;

/** A tree is walked by recursion, so this also keeps the stack small. */
const MAX_TREE_DEPTH = 128;
const MAX_ELEMENTS = 2_500_000;
const MAX_HELD_ELEMENTS = 500_000;

export type Attributes = Partial<Record<string, string>>;

/** Tags and attributes are named without their namespace prefix, which differs from one program to another. */
export interface XmlHandlers {
  open: (tag: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

export function xmlParser({ open, text, close }: XmlHandlers, maxDepth: number, damaged: () => Error) {
  let attributes: Attributes = {};
  let [depth, count, tag] = [0, 0, ''];
  const parser = new Parser(
    {
      onopentagname(name) {
        if (++depth > maxDepth) throw damaged();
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
  return { parser, isWhole: () => depth === 0 && !!tag };
}

export interface XmlElement {
  name: string;
  attributes: Attributes;
  children: XmlElement[];
  /** The element's own text, without that of its children. */
  text: string;
  /** The offsets of the element's content in the source. */
  start: number;
  end: number;
}

interface TreeOptions {
  damaged: () => Error;
  /** Each child of an element of this name is passed to `take` and discarded, to bound memory use. */
  within?: string;
  take?: (element: XmlElement) => void;
}

export function parseXml(source: string, { damaged, within, take }: TreeOptions) {
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '', start: 0, end: 0 };
  const outer: XmlElement[] = [];
  let [current, count, forgotten] = [top, 0, 0];
  const handlers: XmlHandlers = {
    open(name, attributes) {
      if (++count > MAX_ELEMENTS || count - forgotten > MAX_HELD_ELEMENTS)
        throw new Unreadable(
          msg('The file, or one table in it, holds too much to be read at once. Split it.'),
        );
      outer.push(current);
      current = { name, attributes, children: [], text: '', start: parser.endIndex + 1, end: 0 };
    },
    text: (text) => void (current.text += text),
    close() {
      const closed = Object.assign(current, { end: parser.startIndex });
      current = outer.pop() ?? top;
      if (current.name !== within) return void current.children.push(closed);
      take?.(closed);
      forgotten = count;
    },
  };
  const { parser, isWhole } = xmlParser(handlers, MAX_TREE_DEPTH, damaged);
  parser.write(source);
  const [root] = top.children;
  if (!root || !isWhole()) throw damaged();
  return root;
}

/** The element at the end of a path of names. */
export const childOf = (element: XmlElement | undefined, ...path: string[]) =>
  path.reduce((outer, name) => outer?.children.find((child) => child.name === name), element);

export const childrenOf = (element: XmlElement | undefined, name: string) =>
  element?.children.filter((child) => child.name === name) ?? [];

/** The descendants with any of these names, excluding those nested in another match. */
export const findDescendants = (element: XmlElement, ...names: string[]): XmlElement[] =>
  element.children.flatMap((child) =>
    names.includes(child.name) ? child : findDescendants(child, ...names),
  );
