import type { Block } from './document';
import type { FormattedText } from './formats';
import { parseHtml } from './parse-html';
import { parseMarkdown } from './parse-markdown';
import { parsePlain } from './parse-plain';

export function parseText({ text, format = 'plain' }: FormattedText): Block[] {
  if (format === 'html') return parseHtml(text).blocks;
  return format === 'markdown' ? parseMarkdown(text) : parsePlain(text);
}
