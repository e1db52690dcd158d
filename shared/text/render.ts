import { type Inline, runsOf, textRun } from './document';
import { escapeAttribute, escapeHtml, type FormattedText, isOwnFigure, pictureMarkup } from './formats';
import { t } from './messages';
import { parseText } from './parse';
import { renderFormula } from './tex';
import { splitAtUrls } from './urls';
import { writeHtml, writeInline, writeSource } from './write-html';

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
    return writeSource({ ...run, alt: run.alt || t('Figure') });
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

/** The start of a text as inline HTML, for a list. It ends after about `length` characters, never inside a formula. */
export function renderExcerpt(text: FormattedText, length: number) {
  const runs = parseText(text).flatMap((block, at) => [
    ...(at > 0 ? [textRun(' ')] : []),
    ...runsOf([block]),
  ]);
  const content: Inline[] = [];
  let room = length;
  for (const each of runs) {
    const run = each.type === 'picture' ? { type: 'text' as const, text: t('(picture)'), marks: [] } : each;
    const words = run.type === 'text' ? run.text.replaceAll(/\s+/g, ' ') : run.text;
    if (room <= 0 || (run.type === 'text' && words.length > room)) {
      content.push(textRun(`${words.slice(0, Math.max(room, 0))}…`, run.marks));
      break;
    }
    content.push({ ...run, text: words });
    room -= words.length;
  }
  return writeInline(content, (run) => renderRun(run, false));
}
