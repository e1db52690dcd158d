import 'katex/dist/katex.min.css';
import { memo } from 'react';
import { toHtml } from './markdown';
import classes from './rich-text.module.css';

/** A question, an option or a solution. Memoised, because its page is redrawn with every answer and keystroke. */
export const RichText = memo(function RichText({ text }: { text: string }) {
  // oxlint-disable-next-line react/no-danger -- `toHtml` escapes all that the author wrote.
  return <div className={classes.text} dangerouslySetInnerHTML={{ __html: toHtml(text) }} />;
});
