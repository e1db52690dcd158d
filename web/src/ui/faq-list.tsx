import { IconChevronDown } from '@tabler/icons-react';
import type { RenderedFaq } from '#shared/text/prose-fields';
import { Prose } from './prose';
import classes from './faq-list.module.css';

/** The browser's own disclosure opens before the app has loaded, and its find-in-page reaches the answers. */
export function FaqList({ entries }: { entries: RenderedFaq }) {
  return entries.map(({ question, html }, at) => (
    <details key={at} className={classes.entry}>
      <summary>
        <h3>{question}</h3>
        <IconChevronDown size={18} aria-hidden />
      </summary>
      <Prose html={html} />
    </details>
  ));
}
