import MarkdownIt from 'markdown-it';
import { readLink } from '../typed-link';

// HTML stays text. Pictures are off, since the site's security policy would block another host's.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable(['image', 'code']);

// Otherwise B.Sc and M.Com are links.
markdown.linkify.set({ fuzzyLink: false });

const encodeLink = markdown.normalizeLink.bind(markdown);
markdown.normalizeLink = (address) => encodeLink(readLink(address) ?? address);
markdown.validateLink = (address) => !!readLink(address);

markdown.renderer.rules.table_open = () => '<table tabindex="0">\n';

/**
 * The HTML of Markdown that staff wrote for a public page. Its headings are renumbered from `topLevel` without
 * gaps, so that they fit the page's outline whichever the author chose.
 */
export function renderProse(text: string, topLevel: number) {
  const tokens = markdown.parse(text, {});
  const headings = tokens.filter(({ type }) => type.startsWith('heading_'));
  const used = [...new Set(headings.map(({ tag }) => tag))].toSorted();
  for (const heading of headings) heading.tag = `h${Math.min(6, topLevel + used.indexOf(heading.tag))}`;
  for (const link of tokens.flatMap(({ children }) => children ?? [])) {
    const address = link.attrGet('href') ?? '';
    if (!address.startsWith('http')) continue;
    link.attrSet('target', '_blank');
    link.attrSet('rel', 'noreferrer');
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** An answer stands under its question, which is a heading of level 3. */
export const renderFaq = (entries: { question: string; answer: string }[]) =>
  entries.map(({ question, answer }) => ({ question, html: renderProse(answer, 4) }));
