import { createElement, Fragment, type ReactNode } from 'react';
import { t, type Values } from '#shared/text/messages';

type Part = ReactNode | ((children: ReactNode) => ReactNode);

const TAG = /<(\w+)>(.*?)<\/\1>|<(\w+)\/>/gs;

/**
 * Translates a message that has elements in it. `{name}` takes any node, and `<link>…</link>` a function of its children.
 * Only numbers pass through the message, so a user's text is never read as a tag.
 */
export function rich(id: string, parts: Record<string, Part>) {
  const values: Values = Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [name, typeof part === 'number' ? part : `<${name}/>`]),
  );
  function build(text: string): ReactNode {
    const nodes: ReactNode[] = [];
    let end = 0;
    for (const { 0: whole, 1: tag, 2: inner = '', 3: value, index } of text.matchAll(TAG)) {
      const part = parts[tag ?? value ?? ''];
      nodes.push(text.slice(end, index), typeof part === 'function' ? part(build(inner)) : part);
      end = index + whole.length;
    }
    return createElement(Fragment, undefined, ...nodes, text.slice(end));
  }
  return build(t(id, values));
}
