import { splitAddresses } from './addresses';
import type { Inline } from './document';
import { escapeAttribute, escapeHtml, type FormattedText, isOwnFigure, pictureMark } from './formats';
import { parseText } from './parse';
import { drawFormula } from './tex';
import { writeHtml, writeSource } from './write-html';

const withLinks = (text: string) =>
  splitAddresses(text)
    .map(({ part, isAddress }) =>
      isAddress
        ? `<a href="${escapeAttribute(part)}" target="_blank" rel="noopener noreferrer">${escapeHtml(part)}</a>`
        : escapeHtml(part),
    )
    .join('');

/** Anything that cannot be rendered is shown as it was written. */
function drawRun(run: Inline, links: boolean) {
  if (run.type === 'picture') {
    if (!isOwnFigure(run.address)) return escapeHtml(pictureMark(run.address, run.alt));
    return writeSource({ ...run, alt: run.alt || 'Figure' });
  }
  if (run.type === 'text')
    return links && !run.marks.includes('code') ? withLinks(run.text) : writeSource(run);
  const drawn = drawFormula(run.text);
  return 'html' in drawn ? drawn.html : writeSource(run);
}

/**
 * The HTML that a student sees. `links` is for solutions: a link in a question would lead out of the test.
 */
export const drawText = (text: FormattedText, { links = false } = {}) =>
  writeHtml(parseText(text), (run) => drawRun(run, links));
