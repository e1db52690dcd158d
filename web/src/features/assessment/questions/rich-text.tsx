import { createContext, memo, use, useEffect, useRef } from 'react';
import 'katex/dist/katex.min.css';
import { languageByScript } from '#shared/text/content-languages';
import type { FormattedText } from '#shared/text/formats';
import { t } from '#shared/text/messages';
import { renderExcerpt, renderText } from '#shared/text/render';
import classes from './rich-text.module.css';

const EXCERPT_LENGTH = 110;

const whenWide = () => ({ 'data-wide': t('Scroll sideways for more →'), tabindex: '0' });

/** A formula can wrap only between its parts, so it is too wide when one part is. */
function isTooWide(element: HTMLElement) {
  if (element.matches('table')) return element.scrollWidth > element.clientWidth;
  const room = element.closest('p, li, pre, div')?.clientWidth ?? Infinity;
  return [...element.querySelectorAll<HTMLElement>('.katex-base')].some((part) => part.offsetWidth > room);
}

/** What is too wide scrolls in a box of its own, which the keyboard can reach. */
function markWide(root: HTMLElement) {
  const elements = [...root.querySelectorAll<HTMLElement>('table, .katex:not(table *)')];
  const verdicts = elements.map(isTooWide);
  for (const [at, element] of elements.entries()) {
    for (const [name, value] of Object.entries(whenWide())) {
      if (verdicts[at]) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
  }
}

/** The language of the texts within, where it is known. */
export const TextLanguage = createContext<string | undefined>(undefined);

/**
 * A question, an option or a solution. Memoised, because its page re-renders on every answer and keystroke.
 */
export const RichText = memo(function RichText({ text, format, links }: FormattedText & { links?: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const html = renderText({ text, format }, { links });
  const language = use(TextLanguage) ?? languageByScript(text);
  useEffect(() => {
    const root = box.current;
    if (!root || !/<table|katex/.test(html)) return undefined;
    // In the next frame, since marking changes the very size that is observed.
    const mark = () => requestAnimationFrame(() => markWide(root));
    const observer = new ResizeObserver(mark);
    observer.observe(root);
    document.fonts.addEventListener('loadingdone', mark);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', mark);
    };
  }, [html]);
  return (
    // oxlint-disable-next-line react/no-danger -- `renderText` escapes all that the author wrote.
    <div ref={box} lang={language} className={classes.text} dangerouslySetInnerHTML={{ __html: html }} />
  );
});

/** The start of a question or an option, for a table's cell. */
export const Excerpt = memo(function Excerpt({ text, format }: FormattedText) {
  const html = renderExcerpt({ text, format }, EXCERPT_LENGTH);
  // oxlint-disable-next-line react/no-danger -- `renderExcerpt` escapes all that the author wrote.
  return <span className={classes.excerpt} dangerouslySetInnerHTML={{ __html: html }} />;
});
