import type { Inline } from './document';
import { escapeAttribute, escapeHtml, type FormattedText, isOwnFigure, pictureMarkup } from './formats';
import { parseText } from './parse';
import { renderFormula } from './tex';
import { splitAtUrls } from './urls';
import { writeHtml, writeSource } from './write-html';

const withLinks = (text: string) =>
  splitAtUrls(text)
    .map(({ part, isAddress }) =>
      isAddress
        ? `<a href="${escapeAttribute(part)}" target="_blank" rel="noopener noreferrer">${escapeHtml(part)}</a>`
        : escapeHtml(part),
    )
    .join('');

/** Anything that cannot be rendered is shown as it was written. */
function renderRun(run: Inline, links: boolean) {
  if (run.type === 'picture') {
    if (!isOwnFigure(run.address)) return escapeHtml(pictureMarkup(run.address, run.alt));
    return writeSource({ ...run, alt: run.alt || 'Figure' });
  }
  if (run.type === 'text')
    return links && !run.marks.includes('code') ? withLinks(run.text) : writeSource(run);
  const drawn = renderFormula(run.text);
  return 'html' in drawn ? drawn.html : writeSource(run);
}

/**
 * The HTML that a student sees. `links` is for solutions: a link in a question would lead out of the test.
 */
export const renderText = (text: FormattedText, { links = false } = {}) =>
  writeHtml(parseText(text), (run) => renderRun(run, links));
