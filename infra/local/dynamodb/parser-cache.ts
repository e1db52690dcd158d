import QuickLRU from 'quick-lru';

interface ParseContext {
  attrNames?: Record<string, string>;
  attrVals?: Record<string, object>;
  unusedAttrNames: Record<string, true>;
  unusedAttrVals: Record<string, true>;
}

/** One of dynalite's expression parsers. It returns a syntax tree, or the text of an error. */
export interface Parser {
  parse: (expression: string, options: { context: ParseContext }) => unknown;
}

const MAX_TREES = 2000;

/** Whether these are valid depends on their values, and not only on the values' types. */
const CHECKS_VALUES = /between|attribute_type/i;

/** A copy of the tree, with each node that `swaps` holds replaced. */
function replaceNodes(node: unknown, swaps: Map<unknown, unknown>): unknown {
  if (swaps.has(node)) return swaps.get(node);
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) return node.map((child) => replaceNodes(child, swaps));
  const copy = Object.create(null) as Record<string, unknown>;
  for (const [key, child] of Object.entries(node)) copy[key] = replaceNodes(child, swaps);
  return copy;
}

/**
 * The parsers backtrack, which takes longer than the rest of a write. This parses each valid expression once for the
 * same names and types of value, and puts a later call's values into that tree.
 */
export function cacheTrees(parser: Parser) {
  const { parse } = parser;
  const trees = new QuickLRU<string, { tree: unknown; slots: symbol[] }>({ maxSize: MAX_TREES });

  parser.parse = (expression, { context }) => {
    if (CHECKS_VALUES.test(expression)) return parse(expression, { context });
    const [nameKeys, valueKeys] = [expression.match(/#\w+/g) ?? [], expression.match(/:\w+/g) ?? []];
    const names = nameKeys.map((key) => context.attrNames?.[key]);
    const values = valueKeys.map((key) => context.attrVals?.[key]);
    const types = values.map((value) => value && Object.keys(value));
    const cacheKey = JSON.stringify([expression, names, types]);

    const known = trees.get(cacheKey);
    if (known) {
      for (const key of nameKeys) delete context.unusedAttrNames[key];
      for (const key of valueKeys) delete context.unusedAttrVals[key];
      return replaceNodes(known.tree, new Map(known.slots.map((slot, place) => [slot, values[place]])));
    }
    const tree = parse(expression, { context });
    if (typeof tree === 'string') return tree;
    const slots = values.map(() => Symbol());
    trees.set(cacheKey, {
      tree: replaceNodes(tree, new Map(values.map((value, place) => [value, slots[place]]))),
      slots,
    });
    return tree;
  };
}
