import { readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { inPackage } from '#infra/package-root';

/** A node of the syntax tree, with only what reading messages needs. */
export interface Node {
  type: string;
  start: number;
  end: number;
  [field: string]: unknown;
}

/** The functions whose first argument is a message. */
export const MARKERS = ['t', 'msg', 'phrase', 'rich'];

export const MARKER_CALL = new RegExp(String.raw`\b(${MARKERS.join('|')})\(`);

const isNode = (value: unknown): value is Node => typeof (value as Node | undefined)?.type === 'string';

export const parse = (file: string, code = readFileSync(inPackage(file), 'utf8')) =>
  parseAst(code, { lang: file.endsWith('x') ? 'tsx' : 'ts' }) as unknown as Node;

/** `parents` begins with the nearest. */
export function walk(node: Node, visit: (node: Node, parents: Node[]) => void, parents: Node[] = []) {
  visit(node, parents);
  const above = [node, ...parents];
  for (const child of Object.values(node).flat()) if (isNode(child)) walk(child, visit, above);
}

export const nameOf = (node: unknown) => (node as { name?: string } | undefined)?.name ?? '';

export const markerOf = (node?: Node) =>
  node?.type === 'CallExpression' && MARKERS.includes(nameOf(node.callee)) ? nameOf(node.callee) : undefined;

/** The string literals that are messages. A marker's argument may choose between several. */
export function messagesIn(tree: Node) {
  const found: { id: string; node: Node }[] = [];
  function collect(node: Node | undefined) {
    if (typeof node?.value === 'string' && node.value) found.push({ id: node.value, node });
    if (node?.type === 'ConditionalExpression')
      [node.consequent, node.alternate].filter(isNode).forEach(collect);
    if (node?.type === 'LogicalExpression') collect(node.right as Node);
  }
  walk(tree, (node) => markerOf(node) && collect((node.arguments as Node[])[0]));
  return found;
}
