import MarkdownIt from 'markdown-it';
import { type Inline, textRun } from './document';
import { findSpans } from './inline';
import { parseHtml } from './parse-html';
import { splitPlain } from './parse-plain';

// HTML in Markdown is text. Links are off too: following one would leave a running test.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable(['link', 'autolink', 'reference']);
markdown.normalizeLink = (address) => address;

/** A Unicode noncharacter, reserved for a program's internal use. */
const PLACEHOLDER = '\ufdd0';

/** Formulas are replaced by placeholders first, since Markdown would interpret their `*`, `_` and `\`. */
export function parseMarkdown(text: string) {
  const formulas: string[] = [];
  function setAside(written: string) {
    const spans = findSpans(written).filter(({ run }) => run.type === 'formula');
    const parts = spans.map(({ start, end }, at) => {
      const number = formulas.push(written.slice(start, end)) - 1;
      return `${written.slice(spans[at - 1]?.end ?? 0, start)}${PLACEHOLDER}${number}${PLACEHOLDER}`;
    });
    return parts.join('') + written.slice(spans.at(-1)?.end ?? 0);
  }
  const source = splitPlain(text.replaceAll(PLACEHOLDER, ''))
    .map(({ written, block }) => (block?.type === 'pre' ? written : setAside(written)))
    .join('\n');

  return parseHtml(markdown.render(source), (run, marks) =>
    run.split(PLACEHOLDER).map((part, at): Inline => {
      if (at % 2 === 0) return textRun(part, marks);
      return {
        type: marks.includes('code') ? 'text' : 'formula',
        text: formulas[Number(part)] ?? part,
        marks,
      };
    }),
  ).blocks;
}
