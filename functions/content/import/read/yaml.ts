import { type Document, isScalar, Lexer, LineCounter, parseDocument, Parser, visit } from 'yaml';
import { quoted, Unreadable } from '../../../platform/file-problems';

/** Lexer tokens. 200 chapters with every setting take under 40,000. */
const MAX_TOKENS = 100_000;
const MAX_DEPTH = 20;
const MAX_KEYS = 100;
const MAX_ALIASES = 1000;

/** Counted with every alias expanded. */
const MAX_VALUES = 20_000;

const TOO_MANY_VALUES =
  'The file holds far more settings than a course has. Remove those that it does not need.';

const notValid = (line: number) =>
  new Unreadable(
    'This is not valid YAML. Indent evenly with spaces, close every quote and bracket, and put text that holds ": " in quotes.',
    line,
  );

/** Building a document is slow and recursive, so its size and depth are measured first. */
function checkTokens(text: string) {
  const parser = new Parser();
  const line = () => text.slice(0, parser.offset).split('\n').length;
  let count = 0;
  for (const token of new Lexer().lex(text)) {
    for (const parsed of parser.next(token)) if (parsed.type === 'error') throw notValid(line());
    count += token.split('\\').length;
    if (count > MAX_TOKENS) throw new Unreadable(TOO_MANY_VALUES, line());
    if (parser.stack.length > MAX_DEPTH)
      throw new Unreadable('The settings are nested too deeply. Check the indents and brackets.', line());
  }
}

/** The library's own check for a repeated key, and its search for an alias's anchor, take quadratic time. */
function checkKeysAndAliases(document: Document, lineAt: (offset?: number) => number) {
  let aliases = 0;
  visit(document, {
    Map(_, { items, range }) {
      if (items.length > MAX_KEYS) throw new Unreadable(TOO_MANY_VALUES, lineAt(range?.[0]));
      const seen = new Set<unknown>();
      for (const { value, range: keyRange } of items.map(({ key }) => key).filter(isScalar)) {
        if (seen.has(value))
          throw new Unreadable(`${quoted(String(value))} is set twice. Keep one.`, lineAt(keyRange?.[0]));
        seen.add(value);
      }
    },
    Alias(_, { range }) {
      if (++aliases > MAX_ALIASES)
        throw new Unreadable(`The file has over ${MAX_ALIASES} aliases. Write some out.`, lineAt(range?.[0]));
    },
  });
}

function contentOf(document: Document) {
  let content: unknown;
  try {
    content = document.toJS() ?? {};
  } catch {
    throw new Unreadable(
      'A value that begins with * names no other setting, or too many do. Put text that begins with * in quotes.',
    );
  }
  const values = [content];
  for (const value of values) {
    if (value && typeof value === 'object') values.push(...(Object.values(value) as unknown[]));
    if (values.length > MAX_VALUES) throw new Unreadable(TOO_MANY_VALUES);
  }
  return content;
}

/** Every value stays a string, so that a chapter named 1.10 or No is not read as a number or a boolean. */
export function readYaml(text: string) {
  checkTokens(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const document = parseDocument(text, {
    lineCounter,
    schema: 'failsafe',
    prettyErrors: false,
    stringKeys: true,
    uniqueKeys: false,
  });
  const [error] = document.errors;
  if (error) throw notValid(lineAt(error.pos[0]));
  checkKeysAndAliases(document, lineAt);
  return { document, content: contentOf(document), lineAt };
}
